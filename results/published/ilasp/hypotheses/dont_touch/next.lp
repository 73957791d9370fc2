% next_cell/3: 8 of 5004 positives and 100 of 12084 negatives, seed 0, bias level 1
next_cell(V0,V1,x) :- true_cell(V0,V1,x).
% next_control/1: 8 of 356 positives and 100 of 356 negatives, seed 0, bias level 0
next_control(V0) :- not true_control(V0), type_agent(V0).
