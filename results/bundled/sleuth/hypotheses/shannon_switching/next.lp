next_control(A) :- does(A,_).
next_loose(A,B) :- true_loose(A,B), not does_delete(_,A,B), not does_secure(_,A,B).
next_secured(A,B) :- does_secure(_,A,B).
next_secured(A,B) :- true_secured(A,B).
