% legal_jump/5: 8 of 3832 positives and 100 of 4053858 negatives, seed 0, bias level 0
legal_jump(player,V0,V1,V2,4) :- true_step(V0), type_pos(V1), type_pos(V2).
legal_jump(player,V0,2,V1,V2) :- true_correctFrogs(V2), type_pos(V0), type_pos(V1).
