next_cell(A,1,B) :- does_drop(B,A), not true_cell(A,_,_).
next_cell(A,B,C) :- does_drop(C,D), does_drop(_,A), true_cell(D,E,_), row_succ(E,B), not true_cell(A,B,_).
next_cell(A,B,C) :- true_cell(A,B,C).
next_control(A) :- does(A,_).
