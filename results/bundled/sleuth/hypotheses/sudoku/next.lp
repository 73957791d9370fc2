next_cell(A,B,C) :- does_write(_,A,B,C).
next_cell(A,B,C) :- true_cell(A,B,C).
