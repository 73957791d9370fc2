% legal_jump/5: 150 of 3832 positives and 1000 of 4053858 negatives, seed 0, bias level 0
legal_jump(_,V2,_,V4,_) :- V4 = 4, true_step(V2).
legal_jump(_,V2,_,V4,V5) :- succ(V4,V5), true_step(V2).
legal_jump(_,V2,_,_,V5) :- true_step(V5), V2 = 2.
legal_jump(_,_,V3,V4,_) :- V4 = 1, true_step(V3).
legal_jump(_,_,V3,_,_) :- true_correctFrogs(V3), V3 = 3.
legal_jump(_,_,V3,V4,V5) :- true_correctFrogs(V3), V4 = 4, V5 = 3.
legal_jump(_,V2,V3,_,V5) :- V5 = 4, true_step(V2), V3 = 2.
legal_jump(_,V2,V3,V4,_) :- V3 = 4, true_correctToads(V2), V4 = 2.
% legal_move/5: 150 of 5429 positives and 1000 of 4052261 negatives, seed 0, bias level 0
legal_move(_,V2,V3,_,_) :- true_step(V2), V3 = 3.
legal_move(_,_,V3,V4,V5) :- true_step(V4), succ(V5,V3).
legal_move(_,V2,V3,V4,_) :- true_correctFrogs(V3), succ(V2,V4), V2 = 4.
legal_move(_,V2,V3,V4,V5) :- V3 = 2, succ(V5,V4), V2 = 4.
