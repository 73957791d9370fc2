% goal/2: 8 of 2457 positives and 100 of 154791 negatives, seed 0, bias level 0
goal(green,0).
goal(V0,0) :- true_control(blue), type_agent(V0).
