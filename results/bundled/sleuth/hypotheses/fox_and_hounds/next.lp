next_cell(A,B,C) :- does_move(C,_,_,A,B).
next_cell(A,B,C) :- true_cell(A,B,C), not does_move(_,A,B,_,_).
next_control(A) :- does(A,_).
