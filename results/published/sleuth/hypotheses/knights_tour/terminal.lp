terminal :- true_cell(A,B,knight), true_cell(A,B,hole).
