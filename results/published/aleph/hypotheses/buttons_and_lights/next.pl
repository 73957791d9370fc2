% next/1: 60 of 98 positives and 208 of 432 negatives, seed 0, bias level 1
next(B) :- B = q, does(_,c), true(r).
next(B) :- B = r, does(_,c), true(q).
next(B) :- successor(C,B), true(C).
next(B) :- B = p, does(_,b), true(q).
next(B) :- B = r, does(_,_), true(B), \+ does(robot,c).
next(B) :- B = q, does(_,a), true(B).
next(B) :- B = p, does(_,c), true(B).
next(B) :- B = q, does(_,b), true(p).
