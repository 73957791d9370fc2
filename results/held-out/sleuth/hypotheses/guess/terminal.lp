terminal :- not exception.
exception :- true_possible(A), true_possible(B), succ(A,B), not true_step(12).
