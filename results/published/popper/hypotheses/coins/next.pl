% next_cell/2: 150 of 576 positives and 1000 of 1968 negatives, seed 0, bias level 1
next_cell(V1,V2) :- V2 = zerocoins, does_jump(_,V1,_).
next_cell(V1,V2) :- V2 = twocoins, does_jump(_,_,V1).
next_cell(V1,V2) :- true_cell(V1,V2), does_jump(_,V4,V3), type_pos(V1), type_pos(V4), distinct(V1,V4), type_pos(V1), type_pos(V3), distinct(V1,V3).
% next_step/1: 106 of 106 positives and 742 of 742 negatives, seed 0, bias level 0
next_step(V1) :- succ(V2,V1), true_step(V2).
