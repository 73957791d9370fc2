% next/1: 87 of 87 positives and 300 of 309 negatives, seed 0, bias level 0
next(p) :- \+ does(robot,h).
next(B) :- does(robot,_), true(B), true(p).
next(q2) :- does(robot,h), true_step(1).
next(q1) :- does(robot,_).
% next_step/1: 43 of 43 positives and 300 of 309 negatives, seed 0, bias level 0
next_step(B) :- true_step(C), successor(C,B).
