% legal_move/3: 100 of 3564 positives and 375 of 104468 negatives, seed 0, bias level 2
legal_move(B,C,D) :- true_isplayer(E,D,B), true_leaf(C,D), close(C,E).
legal_move(B,C,D) :- true_isplayer(C,E,B), true_leaf(C,D), close(D,E).
