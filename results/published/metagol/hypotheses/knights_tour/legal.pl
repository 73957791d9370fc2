% legal_move/5: 100 of 801 positives and 300 of 214335 negatives, seed 0, bias level 2
legal_move(robot,B,C,D,E) :- true_cell(B,C,knight), input_move(robot,B,C,D,E).
