% legal/2: 8 of 4158 positives and 55 of 1386 negatives, seed 0, bias level 0
legal(V0,noop) :- not true_control(V0), type_agent(V0).
% legal_drop/2: 8 of 10710 positives and 100 of 33642 negatives, seed 0, bias level 0
legal_drop(V0,V1) :- true_control(V0), type_pos(V1).
