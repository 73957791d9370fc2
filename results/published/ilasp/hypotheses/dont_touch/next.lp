% next_cell/3: 8 of 5004 positives and 100 of 12084 negatives, seed 0, bias level 2
next_cell(V0,V1,x) :- true_cell(V0,V1,x).
next_cell(V0,V1,V2) :- true_cell(V0,V1,V2), true_cell(V1,V0,x).
next_cell(V0,V1,b) :- does_mark(V2,V1,4), type_pos(V0).
next_cell(V0,2,b) :- does(white,noop), type_pos(V0).
next_cell(V0,V1,V2) :- does_mark(V3,V1,2), true_cell(V0,V1,V2).
% next_control/1: 8 of 356 positives and 100 of 356 negatives, seed 0, bias level 0
next_control(V0) :- not true_control(V0), type_agent(V0).
