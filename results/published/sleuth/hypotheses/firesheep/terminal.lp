terminal :- true_at(A,1,_), true_burning(B,_,_), true_frozen(B,2,A), true_sheep(A,9,_).
terminal :- true_at(A,B,C), true_at(_,_,D), true_burning(D,C,E), true_score(_,20), board_succ(E,B), not true_burning(B,_,_), not true_sheep(_,A,_), not true_sheep(C,_,_).
terminal :- true_at(A,_,B), true_frozen(C,A,B), not true_at(6,_,_), not true_at(_,8,_), not true_at(_,_,C), not true_sheep(_,_,up).
terminal :- true_burning(A,_,B), true_frozen(_,_,2), true_frozen(A,_,_), not true_at(_,A,_), not true_sheep(_,_,down), not true_sheep(_,B,_), not true_sheep(A,0,_).
terminal :- true_frozen(1,_,_), true_sheep(A,_,stopped), not true_at(_,_,A), not true_at(_,A,_), not true_grass(_,4,7).
terminal :- true_frozen(_,A,B), true_grass(_,_,B), board_succ(A,C), not true_at(_,1,A), not true_at(_,C,_), not true_at(A,_,_), not true_burning(9,_,_), not true_grass(_,_,A), not true_sheep(_,C,_).
terminal :- not true_sheep(_,1,_), not condition.
condition :- true_at(_,A,B), true_sheep(C,B,_), not true_frozen(C,A,_), not true_score(_,0).
condition :- true_sheep(A,B,_), board_succ(_,B), not true_frozen(A,_,_), not true_sheep(A,_,stopped).
