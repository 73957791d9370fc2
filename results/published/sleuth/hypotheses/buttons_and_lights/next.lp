next(q) :- does(_,c), true(r).
next(r) :- does(_,c), true(q).
next(p) :- does(_,c), true(p).
next(r) :- does(_,b), true(r).
next(p) :- does(_,b), true(q).
next(q) :- does(_,b), true(p).
next(p) :- does(_,a), not true(p).
next(r) :- does(_,a), true(r).
next(q) :- does(_,a), true(q).
next(A) :- true(B), successor(B,A).
