terminal :- not exception.
exception :- true_cell(A,B,C), true_cell(A,D,E), opponent(C,E), row_succ(B,D).
exception :- true_cell(A,B,C), true_cell(D,B,E), column_succ(A,D), opponent(C,E).
