% next_cell/3: 150 of 1320 positives and 1250 of 13656 negatives, seed 0, bias level 1
next_cell(V1,V2,V3) :- does_move(_,V5,V4,V1,V2), true_cell(V5,V4,V3).
next_cell(V1,V2,V3) :- V3 = hole, true_cell(V1,V2,_).
% next_moveCount/1: 150 of 208 positives and 1000 of 10608 negatives, seed 0, bias level 1
next_moveCount(V1) :- true_moveCount(V2), V3 = count, add(_,V3,V2,V1).
