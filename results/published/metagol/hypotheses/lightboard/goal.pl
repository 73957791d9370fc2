% goal/2: 100 of 496 positives and 354 of 4960 negatives, seed 0, bias level 3
goal(robot,0) :- true_on(B,C), type_pos(C), type_pos(B), \+ true_on(C,B).
goal(robot,100) :- true_on(3,4), true_on(4,3).
goal(robot,0) :- \+ true_step(9).
