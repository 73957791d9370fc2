% goal/2: 8 of 4064 positives and 100 of 292608 negatives, seed 0, bias level 0
goal(robot,0) :- true_step(14).
goal(robot,0) :- true_step(45).
goal(robot,100) :- true_step(26).
goal(robot,100) :- true_step(29).
