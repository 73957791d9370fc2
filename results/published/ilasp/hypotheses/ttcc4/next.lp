% next_cell/3: 8 of 4999 positives and 100 of 139061 negatives, seed 0, bias level 0
next_cell(V0,V1,V2) :- true_cell(V0,V1,V2).
% next_control/1: 11 of 420 positives and 99 of 420 negatives, seed 0, bias level 0
next_control(V0) :- not true_control(V0), type_agent(V0).
% next_step/1: 8 of 419 positives and 125 of 38641 negatives, seed 0, bias level 1
next_step(V0) :- succ(V1,V0), true_step(V1).
