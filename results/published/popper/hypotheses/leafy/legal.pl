% legal_move/3: 150 of 3564 positives and 1000 of 104468 negatives, seed 0, bias level 0
legal_move(V1,V2,V3) :- true_leaf(V2,V3), true_isplayer(V4,V3,V1), close(V2,V4).
legal_move(V1,V2,V3) :- true_leaf(V2,V3), true_isplayer(V2,V4,V1), close(V3,V4).
