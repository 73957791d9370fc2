terminal :- true_at(A,B,x), true_at(A,B,o).
