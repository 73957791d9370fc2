next_p(A) :- does_a(_,A), not true_p(A).
next_p(A) :- true_p(A), not does_a(_,A), not does_b(_,A).
next_q(A) :- does_b(_,A), true_p(A).
next_q(A) :- true_q(A).
next_step(A) :- true_step(B), successor(B,A).
