% next/1: 12 of 87 positives and 101 of 309 negatives, seed 0, bias level 1
next(q1) :- does(robot,V0).
next(p) :- does(robot,d).
next(p) :- does(robot,g).
next(p) :- does(robot,c).
next(p) :- not true_step(1).
% next_step/1: 8 of 43 positives and 100 of 309 negatives, seed 0, bias level 0
next_step(V0) :- successor(V1,V0), true_step(V1).
