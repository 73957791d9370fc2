goal(A,100) :- true_cell(_,B,A), far_row(A,B).
goal(A,0) :- far_row(A,B), not true_cell(_,B,A).
