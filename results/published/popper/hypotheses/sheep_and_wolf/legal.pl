% legal/2: 150 of 518 positives and 518 of 518 negatives, seed 0, bias level 0
legal(V1,_) :- V1 = wolf, true_control(V3), V3 = sheep.
legal(V1,_) :- V1 = sheep, true_control(V3), V3 = wolf.
% legal_move/5: 150 of 2372 positives and 1000 of 4241084 negatives, seed 0, bias level 0
legal_move(V1,V2,V3,V4,V5) :- V1 = wolf, succ(V5,V2), succ(V3,V4), V3 = c4.
legal_move(V1,V2,V3,_,V5) :- V2 = c1, succ(V5,V3), true_control(V1), V5 = c4.
legal_move(V1,V2,V3,V4,V5) :- V2 = c3, adjacent(V1,V3,V2,V4,V5), true_control(V1), smaller(V5,V4).
legal_move(V1,_,V3,V4,V5) :- succ(V5,V3), true_control(V1), succ(V3,V4), V5 = c4.
legal_move(V1,V2,V3,V4,V5) :- succ(V2,V5), V3 = c2, V1 = sheep, V4 = c3.
legal_move(_,V2,V3,V4,V5) :- V2 = c2, V4 = c1, V5 = c3, V3 = c4.
