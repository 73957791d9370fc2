next_cell(A,B,C) :- does_play(C,A,B).
next_cell(A,B,C) :- true_cell(A,B,C).
next_control(A) :- does(A,_).
next_group(A,B,C,D) :- does_play(_,A,B), does_play(_,C,D).
next_group(A,B,C,D) :- does_play(E,C,D), true_cell(A,B,E), true_group(A,B,F,G), true_group(H,I,F,G), adjacent(C,D,H,I).
next_group(A,B,C,D) :- true_group(A,B,C,D), not changes(A,B,_).
changes(A,B,C) :- does_play(D,E,C), true_cell(A,B,D), true_group(A,B,F,G), true_group(H,I,F,G), adjacent(E,C,H,I).
changes(A,B,C) :- does_play(_,A,B), does_play(_,_,C).
