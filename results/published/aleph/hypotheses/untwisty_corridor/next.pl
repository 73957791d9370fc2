% next/1: 60 of 87 positives and 200 of 309 negatives, seed 0, bias level 1
next(B) :- B = p, \+ does(robot,h).
next(B) :- B = q1, does(_,_).
next(B) :- B = p, true(B).
% next_step/1: 43 of 43 positives and 200 of 309 negatives, seed 0, bias level 0
next_step(B) :- true_step(C), successor(C,B).
