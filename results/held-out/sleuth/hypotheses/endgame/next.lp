next_cell(A,B,C) :- does_move(_,C,_,_,A,B).
next_cell(A,B,b) :- does_move(_,_,A,B,_,_).
next_cell(A,B,C) :- true_cell(A,B,C), not does_move(_,C,_,_,_,_).
next_control(A) :- does(A,_).
next_step(A) :- true_step(B), successor(B,A).
