terminal :- true_cell(A,B,C), true_cell(D,E,C), true_cell(D,B,C), true_cell(A,E,C), index_succ(B,E), index_succ(A,D), wants(_,C).
terminal :- true_step(30).
