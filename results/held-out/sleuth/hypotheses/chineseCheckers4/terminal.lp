terminal :- true_cell(A,B), true_cell(C,_), true_cell(D,B), true_first(_), toCount(E,C,A,D), not true_first(E).
terminal :- true_step(60).
