terminal :- true_dials(A,B,C,D), D != C, C != B, D != B, D != A, C != A, B != A, not succ(B,C), not succ(A,B), not succ(C,D), not succ_2_times(D,A), not succ_2_times(B,D), not succ_2_times(A,C).
terminal :- true_dials(A,B,C,D), D != C, C != B, D != B, D != A, C != A, B != A, not succ(C,B), not succ(B,A), not succ(D,C), not succ_2_times(A,D), not succ_2_times(D,B), not succ_2_times(C,A).
terminal :- true_step(20).
succ_2_times(A,B) :- succ(A,C), succ(C,B).
