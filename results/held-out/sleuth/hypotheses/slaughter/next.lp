next_cell(A,B,C) :- does_move(_,wk,D,B,E,_), true_cell(F,B,C), adjacent(E,F), adjacent_two(A,F), adjacent_two(D,E).
next_cell(A,B,C) :- does_move(_,C,_,_,A,B).
next_cell(A,B,b) :- does_move(_,_,A,B,_,_).
next_cell(A,B,C) :- true_cell(A,B,C), not changes(A,B).
next_control(A) :- does(A,_).
next_pawn_moved_two(A,B) :- does_move(_,A,_,C,B,D), adjacent_two(C,D).
next_piece_has_moved(A,B,C) :- does_move(_,A,B,C,_,_), not true_piece_has_moved(_,B,C).
next_piece_has_moved(A,B,C) :- true_piece_has_moved(A,B,C).
next_step(A) :- true_step(B), succ(B,A).
changes(A,B) :- does_move(_,wk,C,B,D,_), true_cell(E,B,_), adjacent(D,E), adjacent_two(A,E), adjacent_two(C,D).
changes(A,B) :- does_move(_,_,A,B,_,_).
changes(A,B) :- does_move(_,_,_,_,A,B).
