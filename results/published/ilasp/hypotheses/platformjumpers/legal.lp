% legal/2: 8 of 358 positives and 99 of 358 negatives, seed 0, bias level 0
legal(V0,noop) :- not true_control(V0), type_agent(V0).
% legal_col/2: 8 of 448 positives and 100 of 6712 negatives, seed 0, bias level 2
legal_col(V0,V1) :- true_control(V0), not true_coled(V1), type_pos(V1).
% legal_row/2: 8 of 537 positives and 100 of 6623 negatives, seed 0, bias level 2
legal_row(V0,V1) :- true_control(V0), not true_rowed(V1), type_pos(V1).
