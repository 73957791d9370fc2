terminal :- true_cell(_,8,_).
terminal :- true_cell(_,1,_).
terminal :- true_control(A), not true_cell(_,_,A).
terminal :- not line_of_2(_), not exception.
line_of_2(A) :- true_cell(B,C,A), true_cell(D,C,A), succ(B,D).
line_of_2(A) :- true_cell(B,C,A), true_cell(B,D,A), succ(C,D).
exception :- true_cell(A,B,o), succ(C,B), not true_cell(A,C,_).
exception :- true_cell(A,_,_), not true_cell(A,_,o).
