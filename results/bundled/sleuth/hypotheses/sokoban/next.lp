next_at(A,B) :- true_at(C,D), neighbour(C,D,_,A,B), not exception(A,B).
next_crate(A,B) :- does_push(_,C), neighbour(D,E,C,A,B), next_at(D,E).
next_crate(A,B) :- true_crate(A,B), not next_at(A,B).
next_step(A) :- true_step(B), tick(B,A).
exception(A,B) :- true_at(C,D), neighbour(C,D,E,A,B), not does_push(_,E), not does_walk(_,E).
