next_cell(A,B,C) :- does(_,_), true_cell(A,B,C), not does_mark(_,A,B,_).
next_cell(A,B,C) :- does_mark(_,A,B,C).
next_cell(A,B,C) :- true_cell(A,B,C), index(C).
next_control(A) :- type_agent(A), not true_control(A).
