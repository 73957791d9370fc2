% next_cell/3: 12 of 1320 positives and 103 of 13656 negatives, seed 0, bias level 1
next_cell(V0,V1,V2) :- does_move(robot,V3,4,V0,V1), type_mark(V2).
next_cell(V0,V1,V2) :- does_move(robot,3,V3,V0,V1), type_mark(V2).
next_cell(V0,V1,V2) :- does_move(robot,1,3,V0,V1), type_mark(V2).
next_cell(V0,V1,hole) :- true_cell(V0,V1,V2).
% next_moveCount/1: 8 of 208 positives and 144 of 10608 negatives, seed 0, bias level 2
next_moveCount(V0) :- add(1,count,V1,V0), true_moveCount(V1).
