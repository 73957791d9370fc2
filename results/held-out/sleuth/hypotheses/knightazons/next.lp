next_cell(A,B,C) :- does_play(C,_,_,A,B,_,_).
next_cell(A,B,arrow) :- does_play(_,_,_,_,_,A,B).
next_cell(A,B,C) :- true_cell(A,B,C), not does_play(_,A,B,_,_,_,_).
next_control(A) :- does(A,_).
