% legal_move/5: 150 of 801 positives and 1000 of 214335 negatives, seed 0, bias level 0
legal_move(_,V2,V3,_,V5) :- V2 = 1, true_moveCount(V5), scoreMap(V2,V3).
legal_move(_,V2,V3,_,V5) :- true_moveCount(V3), scoreMap(V5,V3), V2 = 2.
legal_move(V1,V2,V3,V4,V5) :- true_moveCount(V5), input_move(V1,V3,V2,V5,V4), V5 = 2.
legal_move(V1,V2,V3,V4,V5) :- scoreMap(V3,V5), input_move(V1,V3,V2,V5,V4), true_moveCount(V4).
legal_move(_,V2,V3,V4,_) :- true_moveCount(V2), scoreMap(V3,V4), V2 = 4.
legal_move(V1,V2,V3,V4,V5) :- V3 = 2, true_moveCount(V2), input_move(V1,V3,V2,V4,V5), V4 = 3.
legal_move(V1,V2,V3,V4,V5) :- input_move(V1,V4,V2,V5,V3), V4 = 4, true_moveCount(V2), V5 = 2.
legal_move(_,_,V3,V4,V5) :- V4 = 4, true_moveCount(V3), V3 = 3, V5 = 2.
legal_move(V1,V2,V3,V4,V5) :- input_move(V1,V3,V2,V4,V5), V3 = 1, V2 = 4, V5 = 2.
legal_move(V1,V2,V3,V4,V5) :- V4 = 3, input_move(V1,V3,V2,V4,V5), true_moveCount(V3), V2 = 4.
legal_move(V1,V2,V3,V4,V5) :- V5 = 4, input_move(V1,V4,V2,V5,V3), V4 = 2, V2 = 1.
legal_move(_,V2,V3,V4,V5) :- true_moveCount(V5), V3 = 4, V2 = 3, row(V4).
legal_move(V1,V2,V3,V4,V5) :- input_move(V1,V4,V2,V5,V3), V4 = 4, V5 = 3, true_moveCount(V4).
legal_move(V1,V2,V3,V4,V5) :- V4 = 3, input_move(V1,V3,V2,V4,V5), true_moveCount(V3), V2 = 2.
legal_move(V1,V2,V3,V4,V5) :- V3 = 4, true_moveCount(V2), scoreMap(V5,V2), input_move(V1,V2,V3,V4,V5).
legal_move(V1,V2,V3,V4,V5) :- input_move(V1,V3,V2,V4,V5), input_move(V1,V3,V2,V5,V4), V5 = 1, true_moveCount(V4).
