% goal/2: 100 of 334 positives and 253 of 334 negatives, seed 0, bias level 1
goal(robot,0) :- \+ true_color(r4,green).
goal(robot,0) :- \+ true_color(r1,yellow), \+ true_color(r6,red).
goal(robot,0) :- true_color(r3,yellow), \+ true_color(r1,blue).
goal(robot,0) :- true_color(r5,red).
