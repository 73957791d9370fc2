terminal :- true_location(A,B,C), true_location(D,B,C), D != A.
terminal :- true_step(50).
