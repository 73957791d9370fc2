% next_cell/3: 8 of 4114 positives and 100 of 8468 negatives, seed 0, bias level 1
next_cell(V0,V1,x) :- does_mark(white,V0,V1).
next_cell(V0,V1,x) :- true_cell(V0,V1,x).
next_cell(V0,V1,V2) :- true_cell(V0,V1,V2), true_cell(V1,V0,o).
% next_control/1: 8 of 466 positives and 100 of 466 negatives, seed 0, bias level 0
next_control(V0) :- not true_control(V0), type_agent(V0).
