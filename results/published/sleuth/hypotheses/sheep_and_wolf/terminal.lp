terminal :- true_cell(c6,c6,s), true_cell(_,c7,s).
terminal :- true_cell(_,A,w), smaller(A,c4), not exception.
exception :- true_cell(_,A,s), smaller(A,c3), not true_cell(_,A,w).
