% next_cell/3: 8 of 60220 positives and 100 of 203460 negatives, seed 0, bias level 1
next_cell(V0,V1,V2) :- does(V2,noop), true_cell(V0,V1,V2).
next_cell(V0,V1,V2) :- true_cell(V0,V1,V2), true_cell(V1,V0,V2).
next_cell(V0,2,V1) :- true_cell(V0,2,V1).
% next_control/1: 12 of 2060 positives and 100 of 2060 negatives, seed 0, bias level 0
next_control(V0) :- not true_control(V0), type_agent(V0).
