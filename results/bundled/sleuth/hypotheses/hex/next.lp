next_cell(A,B,C) :- does_place(C,A,B).
next_cell(A,B,C) :- true_cell(A,B,C).
next_control(A) :- does(A,_).
