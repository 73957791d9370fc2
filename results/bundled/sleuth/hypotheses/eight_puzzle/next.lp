next_cell(A,B,gap) :- does_slide(_,A,B).
next_cell(A,B,C) :- does_slide(_,D,E), true_cell(A,B,gap), true_cell(D,E,C).
next_cell(A,B,C) :- true_cell(A,B,C), C != gap, not does_slide(_,A,B).
next_step(A) :- true_step(B), tick(B,A).
