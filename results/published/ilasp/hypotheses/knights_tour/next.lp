% next_cell/3: 12 of 1320 positives and 103 of 13656 negatives, seed 0, bias level 1
next_cell(V0,V1,V2) :- does_move(robot,V3,4,V0,V1), type_mark(V2).
next_cell(V0,V1,V2) :- does_move(robot,3,V3,V0,V1), type_mark(V2).
next_cell(V0,V1,V2) :- does_move(robot,1,3,V0,V1), type_mark(V2).
next_cell(V0,V1,hole) :- true_cell(V0,V1,V2).
% next_moveCount/1: 8 of 208 positives and 100 of 10608 negatives, seed 0, bias level 0
next_moveCount(5) :- true_moveCount(4).
next_moveCount(8) :- true_moveCount(7).
next_moveCount(7) :- true_moveCount(6).
next_moveCount(V0) :- does_move(robot,V0,V1,V2,5).
next_moveCount(V0) :- does_move(robot,1,V0,3,2).
next_moveCount(V0) :- does_move(robot,5,V0,3,3).
