% legal_move/5: 60 of 801 positives and 200 of 214335 negatives, seed 0, bias level 0
legal_move(B,C,D,E,F) :- true_cell(C,D,knight), input_move(B,E,D,C,F).
