next_captures(A) :- does_move(_,_,_,B,C), true_captures(A), true_cell(B,C,blank).
next_captures(A) :- does_move(_,_,_,B,C), true_captures(D), true_cell(B,C,pawn), succ(D,A).
next_cell(A,B,blank) :- does_move(_,A,B,_,_).
next_cell(A,B,knight) :- does_move(_,_,_,A,B).
next_cell(A,B,C) :- does_move(_,_,_,_,_), true_cell(A,B,C), not changes(A,B).
next_step(A) :- true_step(B), succ(B,A).
changes(A,B) :- does_move(_,A,B,_,_).
changes(A,B) :- does_move(_,_,_,A,B).
