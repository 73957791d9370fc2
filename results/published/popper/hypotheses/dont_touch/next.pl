% next_cell/3: 150 of 5004 positives and 1023 of 12084 negatives, seed 0, bias level 1
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), does_mark(_,V4,_), type_pos(V1), type_pos(V4), distinct(V1,V4).
next_cell(V1,V2,V3) :- V3 = o, does_mark(V4,V1,V2), V4 = black.
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), V4 = b, type_cell_type(V3), type_cell_type(V4), distinct(V3,V4).
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), does_mark(_,_,V4), type_pos(V2), type_pos(V4), distinct(V2,V4).
next_cell(V1,V2,V3) :- V3 = x, does_mark(V4,V1,V2), V4 = white.
% next_control/1: 150 of 356 positives and 356 of 356 negatives, seed 0, bias level 0
next_control(V1) :- V1 = white, true_control(V2), V2 = black.
next_control(V1) :- V1 = black, true_control(V2), V2 = white.
