% legal/2: 8 of 116 positives and 95 of 116 negatives, seed 0, bias level 0
legal(V0,noop) :- not true_control(V0), type_agent(V0).
% legal_move/3: 8 of 152 positives and 100 of 5648 negatives, seed 0, bias level 2
legal_move(V0,e,V1) :- true_cell(e,V0), type_pos(V1).
