% next_cell/3: 8 of 34304 positives and 100 of 69952 negatives, seed 0, bias level 0
next_cell(V0,V1,b) :- succ(V1,V0).
next_cell(c8,c8,b).
next_cell(c7,c3,b).
next_cell(V0,V1,V2) :- true_cell(V0,V1,V2), smaller(V0,V1).
% next_control/1: 12 of 543 positives and 100 of 543 negatives, seed 0, bias level 0
next_control(V0) :- not true_control(V0), type_agent(V0).
