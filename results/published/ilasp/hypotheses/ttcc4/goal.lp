% goal/2: 8 of 828 positives and 100 of 2484 negatives, seed 0, bias level 0
goal(V0,50) :- true_step(10), type_agent(V0).
goal(V0,50) :- true_step(64), type_agent(V0).
