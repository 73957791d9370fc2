next_cell(A,B,C) :- does_mark(_,A,B,C).
next_cell(A,B,C) :- true_cell(A,B,C), not does_mark(_,A,B,_), not exception(C).
exception(A) :- type_mark(A), not does_mark(_,_,_,_), not digit(A).
