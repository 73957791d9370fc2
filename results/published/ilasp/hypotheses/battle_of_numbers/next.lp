% next_capture/2: 8 of 4328 positives and 100 of 21640 negatives, seed 0, bias level 1
next_capture(V0,3) :- true_capture(V0,3).
next_capture(V0,V1) :- true_capture(green,V1), true_capture(V0,V1).
% next_cell/4: 8 of 18324 positives and 100 of 916524 negatives, seed 0, bias level 0
next_cell(V0,V1,V2,V3) :- does_move(V3,V0,3,V2,V1).
% next_control/1: 8 of 2164 positives and 100 of 2164 negatives, seed 0, bias level 0
next_control(V0) :- not true_control(V0), type_agent(V0).
% next_step/1: 8 of 2162 positives and 100 of 93054 negatives, seed 0, bias level 0
next_step(V0) :- stepcount(V1,V0), true_step(V1).
