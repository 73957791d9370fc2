next_on(A,B) :- does_toggle(_,A,B), not true_on(A,B).
next_on(A,B) :- does_toggle(_,_,_), true_on(A,B), not does_toggle(_,A,B).
next_step(A) :- true_step(B), successor(B,A).
