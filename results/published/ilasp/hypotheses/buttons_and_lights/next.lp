% next/1: 8 of 98 positives and 107 of 432 negatives, seed 0, bias level 1
next(V0) :- true(V1), successor(V1,V0).
next(q) :- does(robot,c), true(r).
next(r) :- true(5), not does(robot,a).
