% legal/2: 60 of 387 positives and 200 of 387 negatives, seed 0, bias level 0
legal(B,_) :- B = black, true_control(white).
legal(B,_) :- B = white, true_control(black).
% legal_mark/3: 60 of 1485 positives and 200 of 5481 negatives, seed 0, bias level 0
legal_mark(B,C,D) :- true_cell(C,D,b), true_control(B).
