% goal/2: 8 of 232 positives and 100 of 4872 negatives, seed 0, bias level 0
goal(red,0).
goal(V0,0) :- true_control(black), type_agent(V0).
