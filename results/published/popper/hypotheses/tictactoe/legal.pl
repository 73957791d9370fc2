% legal/2: 150 of 387 positives and 387 of 387 negatives, seed 0, bias level 0
legal(V1,_) :- V1 = white, true_control(V3), V3 = black.
legal(V1,_) :- V1 = black, true_control(V3), V3 = white.
% legal_mark/3: 150 of 1485 positives and 1000 of 5481 negatives, seed 0, bias level 0
legal_mark(V1,V2,V3) :- true_control(V1), true_cell(V2,V3,V4), V4 = b.
