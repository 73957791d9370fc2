terminal :- true_isplayer(6,_,_), true_isplayer(_,A,red), true_isplayer(B,_,blue), true_isplayer(C,_,_), true_leaf(B,B), not true_leaf(4,B), not true_leaf(A,C).
terminal :- true_isplayer(A,1,_), true_leaf(2,A), close(A,3), not true_leaf(A,A).
terminal :- true_isplayer(A,B,_), true_isplayer(C,D,_), true_leaf(4,3), close(D,A), close(C,E), C != 6, D != 5, E != B, not true_leaf(D,B), not true_leaf(C,A), not true_leaf(E,D), not close(C,4), not close(B,D).
terminal :- true_isplayer(A,B,_), true_leaf(3,B), true_leaf(B,B), true_leaf(B,A), close(B,6), close(A,C), not true_isplayer(_,C,_), not true_leaf(3,2), not true_leaf(C,A), not true_leaf(B,C).
terminal :- true_isplayer(A,B,_), close(B,7), close(C,B), not true_leaf(A,C), not close(B,5), not exception.
terminal :- true_isplayer(A,B,_), close(B,C), close(D,A), not true_leaf(A,C), not true_leaf(C,B), not true_leaf(A,A), not true_leaf(D,B), not close(A,6), not close(B,D), not exception_2.
terminal :- true_isplayer(A,B,_), close(B,C), close(D,A), close(E,B), D != 8, D != 1, E != C, not true_leaf(A,C), not true_leaf(A,A), not true_leaf(D,B), not true_leaf(A,E), not close(D,5), not close(A,5).
exception :- true_isplayer(A,B,_), true_leaf(C,B), true_leaf(B,_), close(B,7), close(A,C).
exception_2 :- true_isplayer(A,B,red), true_isplayer(_,C,_), true_leaf(D,B), close(D,A), close(A,E), not true_isplayer(_,D,_), not true_leaf(A,E), not true_leaf(B,C), not close(D,5).
exception_2 :- true_isplayer(A,B,_), true_isplayer(C,D,_), true_leaf(A,E), true_leaf(A,D), close(B,E), not true_leaf(A,C), not close(B,2).
