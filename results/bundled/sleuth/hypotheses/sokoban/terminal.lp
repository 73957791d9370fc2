terminal :- true_crate(A,A), not true_crate(2,_).
terminal :- true_step(50).
