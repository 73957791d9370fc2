% next_control/1: 150 of 420 positives and 420 of 420 negatives, seed 0, bias level 1
next_control(V1) :- type_agent(V1), \+ true_control(V1).
% next_step/1: 150 of 419 positives and 1000 of 38641 negatives, seed 0, bias level 0
next_step(V1) :- succ(V2,V1), true_step(V2).
