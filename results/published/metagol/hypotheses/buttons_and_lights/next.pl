% next/1: 98 of 98 positives and 306 of 432 negatives, seed 0, bias level 2
next(q) :- does(robot,c), true(r).
next(r) :- does(robot,c), true(q).
next(B) :- true(C), successor(C,B).
next(p) :- does(robot,b), true(q).
next(r) :- does(robot,_), true(r), \+ does(robot,c).
next(q) :- does(robot,a), true(q).
next(p) :- does(robot,c), true(p).
next(p) :- does(robot,a), \+ true(p).
next(q) :- does(robot,b), true(p).
