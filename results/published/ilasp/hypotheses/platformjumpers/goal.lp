% goal/2: 8 of 716 positives and 100 of 1432 negatives, seed 0, bias level 1
goal(V0,50) :- not true_control(blue), type_agent(V0).
