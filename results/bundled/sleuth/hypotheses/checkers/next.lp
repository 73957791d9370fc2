next_control(A) :- does(A,_), not next_jumping(_,_).
next_control(A) :- true_control(A), next_jumping(_,_).
next_jumping(A,B) :- does(C,_), does_jump(_,_,D,A,B), true_piece(E,F,C,_), column_succ(A,E), column_succ(E,G), row_succ(F,H), row_succ_4_times(D,H), not true_piece(G,H,_,_).
next_jumping(A,B) :- does(C,_), does_jump(_,_,D,A,B), true_piece(E,F,C,_), column_succ(E,A), column_succ(G,E), row_succ(H,F), row_succ_4_times(H,D), not true_piece(G,H,_,_).
next_jumping(A,B) :- does_jump(white,_,_,_,B), does_jump(_,_,_,A,_), diagonal(C,A,B,D,E), diagonal(C,D,E,F,_), row_succ(G,H), next_piece(D,H,black,_), row_succ_2_times(G,B), not next_piece(F,G,_,_).
next_jumping(A,B) :- does_jump(black,_,_,_,B), does_jump(_,_,_,A,_), diagonal(C,A,B,D,E), diagonal(C,D,E,F,_), row_succ(G,H), next_piece(D,G,white,_), row_succ_2_times(B,H), not next_piece(F,H,_,_).
next_jumping(A,6) :- does_jump(_,B,C,A,6), true_piece(D,E,F,_), column_succ(A,D), row_succ(E,6), not true_piece(B,_,F,_), not row_succ(C,E).
next_jumping(A,5) :- does_jump(_,B,C,A,5), true_piece(D,E,F,_), column_succ(D,A), row_succ(5,E), not true_piece(B,_,F,_), not row_succ(E,C).
next_jumping(A,4) :- does_jump(_,B,C,A,4), true_piece(D,E,F,_), column_succ(D,A), row_succ(4,E), not true_piece(B,_,F,_), not row_succ(E,C).
next_jumping(A,3) :- does_jump(_,B,C,A,3), true_piece(D,E,F,_), column_succ(D,A), row_succ(3,E), not true_piece(B,_,F,_), not row_succ(E,C).
next_jumping(A,3) :- does_jump(_,_,_,A,3), true_step(65).
next_piece(A,B,C,D) :- does_jump(C,E,F,A,B), true_piece(E,F,_,D), not far_row(C,B).
next_piece(A,B,C,king) :- does_jump(C,_,_,A,B), far_row(C,B).
next_piece(A,B,C,D) :- does_move(C,E,F,A,B), true_piece(E,F,_,D), not far_row(_,B).
next_piece(A,B,C,king) :- does_move(C,_,_,A,B), far_row(_,B).
next_piece(A,B,C,D) :- true_piece(A,B,C,D), not exception(A,B).
next_step(A) :- true_step(B), succ(B,A).
row_succ_4_times(A,B) :- row_succ(A,C), row_succ(C,D), row_succ(D,E), row_succ(E,B).
row_succ_2_times(A,B) :- row_succ(A,C), row_succ(C,B).
exception(A,B) :- does_jump(_,A,B,_,_).
exception(A,B) :- does_jump(_,C,D,E,F), diagonal(G,A,B,C,D), diagonal(G,E,F,A,B).
exception(A,B) :- does_move(_,A,B,_,_).
