terminal :- not exception.
exception :- true_cell(A,B,C), true_cell(D,_,_), not true_cell(_,B,D), not true_cell(A,_,D), not index(C).
