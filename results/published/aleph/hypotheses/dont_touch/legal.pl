% legal/2: 60 of 290 positives and 200 of 290 negatives, seed 0, bias level 0
legal(B,_) :- B = black, true_control(white).
legal(B,_) :- B = white, true_control(black).
% legal_mark/3: 60 of 3435 positives and 200 of 5845 negatives, seed 0, bias level 0
legal_mark(B,C,D) :- true_cell(C,D,b), true_control(B).
