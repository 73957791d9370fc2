next_cell(A,B,C) :- does_place(_,A,B), true_held(C).
next_cell(A,B,C) :- true_cell(A,B,C).
next_control(A) :- does(A,_), does_give(_,_).
next_control(A) :- does_place(A,_,_).
next_held(A) :- does_give(_,A).
next_unused(A) :- true_unused(A), not does_give(_,A).
