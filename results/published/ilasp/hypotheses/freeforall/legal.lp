% legal/2: 8 of 1820 positives and 100 of 1820 negatives, seed 0, bias level 0
legal(V0,noop) :- not true_control(V0), type_agent(V0).
% legal_move/5: 8 of 21643 positives and 100 of 8717997 negatives, seed 0, bias level 1
legal_move(V0,V1,V2,V3,4) :- true_capture(V0,V3), type_pos(V1), type_pos(V2).
legal_move(V0,V1,V2,2,V3) :- true_cell(V3,V2,V0), type_pos(V1).
