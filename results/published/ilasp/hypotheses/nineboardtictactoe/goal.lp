% goal/2: 8 of 3796 positives and 100 of 7592 negatives, seed 0, bias level 0
goal(V0,0) :- true_control(V0).
goal(V0,0) :- true_currentboard(3,2), type_agent(V0).
