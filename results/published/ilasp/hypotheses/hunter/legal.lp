% legal_move/5: 8 of 1981 positives and 100 of 431769 negatives, seed 0, bias level 2
legal_move(robot,V0,V1,V2,V3) :- true_captures(V0), input_move(robot,V3,V1,V2,V0).
legal_move(robot,V0,V1,V2,V3) :- true_captures(V1), add1col(V0,V3), type_pos(V2).
