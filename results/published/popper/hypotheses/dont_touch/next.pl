% next_cell/3: 150 of 5004 positives and 1000 of 12084 negatives, seed 0, bias level 0
next_cell(V1,V2,V3) :- V3 = o, true_cell(V1,V2,V3).
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), V3 = x.
% next_control/1: 150 of 356 positives and 356 of 356 negatives, seed 0, bias level 0
next_control(V1) :- V1 = white, true_control(V2), V2 = black.
next_control(V1) :- V1 = black, true_control(V2), V2 = white.
