next_cell(A,B,C) :- does_mark(C,A,B).
next_cell(A,B,C) :- true_cell(A,B,C), not does_mark(_,A,B).
next_control(A) :- does(A,_).
