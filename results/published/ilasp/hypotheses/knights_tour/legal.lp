% legal_move/5: 8 of 801 positives and 100 of 214335 negatives, seed 0, bias level 1
legal_move(robot,V0,V1,V2,V3) :- true_moveCount(V1), input_move(robot,V2,V3,V1,V0).
