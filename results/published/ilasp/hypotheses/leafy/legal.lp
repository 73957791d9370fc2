% legal_move/3: 8 of 3564 positives and 100 of 104468 negatives, seed 0, bias level 1
legal_move(V0,V1,2) :- true_isplayer(V1,3,V0).
legal_move(V0,5,V1) :- true_isplayer(V1,6,V0).
legal_move(V0,5,V1) :- true_isplayer(4,V1,V0).
legal_move(V0,4,V1) :- true_isplayer(5,V1,V0).
