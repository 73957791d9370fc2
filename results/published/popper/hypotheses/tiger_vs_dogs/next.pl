% next_control/1: 150 of 1324 positives and 964 of 1324 negatives, seed 0, bias level 1
next_control(V1) :- type_agent(V1), \+ true_control(V1).
