% next_cell/2: 150 of 660 positives and 1000 of 1620 negatives, seed 0, bias level 1
next_cell(V1,V2) :- does_move(V2,_,V1).
next_cell(V1,V2) :- true_cell(V1,V2), does(V2,_).
next_cell(V1,V2) :- V2 = blank, does_move(_,V1,_).
next_cell(V1,V2) :- true_cell(V1,V2), does_move(V2,V3,_), type_pos(V1), type_pos(V3), distinct(V1,V3).
% next_control/1: 150 of 152 positives and 152 of 152 negatives, seed 0, bias level 0
next_control(V1) :- V1 = red, true_control(V2), V2 = black.
next_control(V1) :- V1 = black, true_control(V2), V2 = red.
% next_step/1: 141 of 141 positives and 1000 of 3203 negatives, seed 0, bias level 0
next_step(V1) :- succ(V2,V1), true_step(V2).
