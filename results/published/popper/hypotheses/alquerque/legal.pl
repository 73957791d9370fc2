% legal/2: 150 of 1836 positives and 1000 of 1836 negatives, seed 0, bias level 0
legal(V1,_) :- V1 = black, true_control(V3), V3 = red.
legal(V1,_) :- V1 = red, true_control(V3), V3 = black.
% legal_move/5: 150 of 21468 positives and 1000 of 2273532 negatives, seed 0, bias level 0
legal_move(_,_,V3,V4,_) :- true_step(V4), nex(V3,V4).
legal_move(V1,V2,V3,V4,V5) :- succ(V5,V2), V4 = 1, input_move(V1,V3,V4,V5,V2).
legal_move(_,V2,V3,V4,_) :- nex(V2,V4), nex(V4,V3), true_step(V3).
