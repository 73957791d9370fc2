% goal/2: 8 of 5544 positives and 100 of 11088 negatives, seed 0, bias level 0
goal(V0,0) :- true_control(V0).
