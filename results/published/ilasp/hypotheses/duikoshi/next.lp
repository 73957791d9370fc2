% next_cell/3: 8 of 14763 positives and 125 of 59797 negatives, seed 0, bias level 1
next_cell(V0,V1,V2) :- does_mark(green,V0,V1,V2).
next_cell(V0,V1,V2) :- true_cell(V0,V1,V2), true_cell(V1,V0,V2).
next_cell(V0,V1,V2) :- true_cell(V0,V1,V2), index(V2).
% next_control/1: 12 of 932 positives and 100 of 932 negatives, seed 0, bias level 0
next_control(V0) :- not true_control(V0), type_agent(V0).
