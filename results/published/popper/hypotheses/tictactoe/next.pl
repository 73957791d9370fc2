% next_cell/3: 150 of 4114 positives and 1000 of 8468 negatives, seed 0, bias level 1
next_cell(V1,V2,V3) :- V3 = x, does_mark(V4,V1,V2), V4 = white.
next_cell(V1,V2,V3) :- V3 = o, does_mark(V4,V1,V2), V4 = black.
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), V4 = b, type_mark(V3), type_mark(V4), distinct(V3,V4).
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), does(_,V5), type_agent(V4), type_action(V5), \+ does(V4,V5), type_agent(V4), type_pos(V1), type_pos(V2), \+ does_mark(V4,V1,V2).
% next_control/1: 150 of 466 positives and 466 of 466 negatives, seed 0, bias level 0
next_control(V1) :- V1 = white, true_control(V2), V2 = black.
next_control(V1) :- V1 = black, true_control(V2), V2 = white.
