terminal :- not exception.
exception :- true_at(A,B,x), true_target(A,B).
exception :- true_target(A,B), not true_at(A,B,_).
