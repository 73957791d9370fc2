next_cell(A,B,C) :- does_mark(_,A,B,C).
next_cell(A,B,C) :- true_cell(A,B,C).
next_control(A) :- does(A,_).
next_latest(A) :- does_mark(_,_,_,A).
