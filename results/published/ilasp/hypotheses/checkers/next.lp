% next_capturecount/2: 8 of 1918 positives and 100 of 194022 negatives, seed 0, bias level 0
next_capturecount(V0,V1) :- does(V0,noop), true_capturecount(V0,V1).
% next_control/1: 12 of 970 positives and 100 of 970 negatives, seed 0, bias level 0
next_control(V0) :- not true_control(V0), type_agent(V0).
% next_location/3: 8 of 13980 positives and 100 of 110180 negatives, seed 0, bias level 0
next_location(V0,V1,V2) :- true_location(V0,V1,V2).
% next_step/1: 8 of 970 positives and 100 of 97000 negatives, seed 0, bias level 1
next_step(V0) :- pp(V1,V0), true_step(V1).
