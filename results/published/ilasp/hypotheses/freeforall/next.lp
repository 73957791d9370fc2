% next_capture/2: 8 of 3818 positives and 100 of 145084 negatives, seed 0, bias level 0
next_capture(V0,V1) :- true_capture(V0,V1).
% next_cell/3: 8 of 14307 positives and 100 of 172775 negatives, seed 0, bias level 1
next_cell(7,4,blue).
next_cell(V0,V1,V2) :- does_move(V2,V3,4,V0,V1).
next_cell(V0,V1,V2) :- true_cell(V0,V1,V2), stepcount(V0,V1).
% next_control/1: 12 of 1909 positives and 100 of 1909 negatives, seed 0, bias level 0
next_control(V0) :- not true_control(V0), type_agent(V0).
% next_step/1: 8 of 1847 positives and 100 of 72604 negatives, seed 0, bias level 1
next_step(V0) :- stepcount(V1,V0), true_step(V1).
