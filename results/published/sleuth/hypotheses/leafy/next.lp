next_isplayer(A,B,C) :- does_move(C,A,B).
next_leaf(A,B) :- true_leaf(A,B), not true_isplayer(A,B,_).
