next(p) :- not exception(p).
next(q1) :- does(_,_).
next(q2) :- condition(p).
next_step(A) :- true_step(B), successor(B,A).
exception(A) :- type_prop(A), does(_,h), not true(A).
condition(A) :- type_prop(A), does(_,h), not true(A).
