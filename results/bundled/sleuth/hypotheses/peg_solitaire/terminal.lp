terminal :- not exception.
exception :- true_peg(A), true_peg(B), leap(A,B,C), not true_peg(C).
