% next_cell/3: 150 of 60220 positives and 1000 of 203460 negatives, seed 0, bias level 0
next_cell(V1,V2,V3) :- does_move(V3,_,_,V1,V2).
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), does(V3,_).
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), succ(V4,V2), true_cell(V4,V2,V3).
next_cell(V1,V2,V3) :- V2 = 6, true_cell(V1,V2,V3), V3 = white.
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), true_cell(V2,V1,V4), V4 = white.
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), succ(V2,V4), V4 = 4.
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), V4 = 6, succ(V4,V5), true_cell(V4,V5,V3).
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), V4 = 4, true_cell(V2,V4,V3), true_cell(V4,_,V3).
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), V5 = 5, true_cell(V2,V4,V3), true_cell(V4,V5,V3).
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), succ(V4,V1), succ(V5,V4), true_cell(V4,V5,V3).
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), V1 = 4, V5 = 6, true_cell(_,V5,V3).
% next_control/1: 150 of 2060 positives and 1000 of 2060 negatives, seed 0, bias level 0
next_control(V1) :- V1 = white, true_control(V2), V2 = black.
next_control(V1) :- V1 = black, true_control(V2), V2 = white.
