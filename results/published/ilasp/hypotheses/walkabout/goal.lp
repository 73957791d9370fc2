% goal/2: 8 of 820 positives and 100 of 820 negatives, seed 0, bias level 1
goal(V0,0) :- true_at(4,2,V1), type_agent(V0).
goal(V0,0) :- true_at(4,4,o), type_agent(V0).
