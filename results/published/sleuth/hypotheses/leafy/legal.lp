legal_move(A,B,C) :- true_isplayer(B,D,A), true_leaf(B,C), close(C,D).
legal_move(A,B,C) :- true_isplayer(D,C,A), true_leaf(B,C), close(B,D).
