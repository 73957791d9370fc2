next_cell(A,B,b) :- does_move(_,A,B).
next_cell(A,B,C) :- does_move(_,D,E), true_cell(A,B,b), true_cell(D,E,C).
next_cell(A,B,C) :- does_move(_,_,_), true_cell(A,B,C), successor(C,_), not does_move(_,A,B).
next_step(A) :- true_step(B), successor(B,A).
