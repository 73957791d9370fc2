% goal/2: 8 of 334 positives and 100 of 334 negatives, seed 0, bias level 0
goal(robot,0) :- true_color(r2,yellow).
goal(robot,0) :- true_color(r4,red).
