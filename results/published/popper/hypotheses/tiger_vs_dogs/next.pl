% next_cell/3: 150 of 33100 positives and 1189 of 66200 negatives, seed 0, bias level 1
next_cell(V1,V2,V3) :- does_move(V3,_,_,V1,V2).
next_cell(V1,V2,V3) :- does_move(_,V1,V2,V4,V5), true_cell(V4,V5,V3).
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), does(V3,_).
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), does_move(V3,V4,V1,_,_), type_pos(V1), type_pos(V4), distinct(V1,V4).
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), does_move(_,V4,V1,V2,_), type_pos(V1), type_pos(V4), distinct(V1,V4).
next_cell(V1,V2,_) :- plusplus(V1,V4), does_move(V5,V4,V2,V1,_), V5 = t.
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), does_move(V3,V4,_,_,V2), type_pos(V1), type_pos(V4), distinct(V1,V4).
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), does_move(V3,V2,V4,_,_), type_pos(V1), type_pos(V4), distinct(V1,V4).
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), does_move(V3,V4,_,V1,_), type_pos(V1), type_pos(V4), distinct(V1,V4).
next_cell(V1,V2,V3) :- plusplus(V1,V2), does_move(V3,_,V5,V1,V4), plusplus(V5,V4).
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), does_move(_,V4,V2,_,V1), type_pos(V1), type_pos(V4), distinct(V1,V4).
next_cell(V1,V2,V3) :- V2 = 1, does_move(V3,V6,V1,_,_), V6 = 4.
% next_control/1: 150 of 1324 positives and 964 of 1324 negatives, seed 0, bias level 0
next_control(V1) :- does(V1,_).
