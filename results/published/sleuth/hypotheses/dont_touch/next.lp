next_cell(A,B,C) :- does(_,_), true_cell(A,B,C), not does_mark(_,A,B).
next_cell(A,B,x) :- does_mark(white,A,B).
next_cell(A,B,o) :- does_mark(black,A,B).
next_cell(A,B,C) :- true_cell(A,B,C), C != b.
next_control(A) :- type_agent(A), not true_control(A).
