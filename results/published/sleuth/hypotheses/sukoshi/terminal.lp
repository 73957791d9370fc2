terminal :- not exception.
exception :- true_cell(_,A,_), true_cell(B,C,D), not true_cell(_,C,A), not true_cell(B,_,A), not index(D).
