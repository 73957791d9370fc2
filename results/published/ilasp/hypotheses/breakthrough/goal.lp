% goal/2: 8 of 4054 positives and 100 of 4054 negatives, seed 0, bias level 0
goal(V0,0) :- true_control(V0).
