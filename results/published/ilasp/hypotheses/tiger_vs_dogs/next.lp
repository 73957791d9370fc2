% next_cell/3: 8 of 33100 positives and 100 of 66200 negatives, seed 0, bias level 1
next_cell(V0,V1,V2) :- does(V2,noop), true_cell(V0,V1,V2).
next_cell(V0,V1,V2) :- does_move(V2,2,V1,4,V0).
next_cell(V0,V1,V2) :- true_cell(V0,V1,V2), plusplus(V0,V1).
% next_control/1: 8 of 1324 positives and 99 of 1324 negatives, seed 0, bias level 0
next_control(V0) :- not true_control(V0), type_agent(V0).
