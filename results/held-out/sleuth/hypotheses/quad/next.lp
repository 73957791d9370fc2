next_cell(A,B,w) :- does_block(_,A,B).
next_cell(A,B,C) :- does_mark(C,A,B).
next_cell(A,B,C) :- true_cell(A,B,C), not does_block(_,A,B), not does_mark(_,A,B).
next_control(A) :- does(A,_), does_mark(_,_,_).
next_control(A) :- does_block(A,_,_).
next_quad(A,B) :- does_mark(A,_,_), true_quad(A,C), succ(B,C).
next_quad(A,B) :- true_quad(A,B), not does_mark(A,_,_).
next_white(A,B) :- does_block(A,_,_), true_white(A,C), succ(B,C).
next_white(A,B) :- true_white(A,B), not does_block(A,_,_).
