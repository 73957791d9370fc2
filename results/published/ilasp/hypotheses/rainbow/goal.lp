% goal/2: 8 of 334 positives and 100 of 334 negatives, seed 0, bias level 2
goal(robot,0) :- true_color(r4,red).
goal(robot,0) :- true_color(r2,V0), true_color(r1,V0).
goal(robot,0) :- true_color(r3,V0), true_color(r1,V0).
