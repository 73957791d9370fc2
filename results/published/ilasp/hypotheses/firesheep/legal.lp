% legal/2: 8 of 3560 positives and 0 of 0 negatives, seed 0, bias level 0
legal(V0,noop) :- type_agent(V0).
% legal_burn/2: 8 of 22212 positives and 29 of 9828 negatives, seed 0, bias level 0
legal_burn(V0,V1) :- true_at(V1,V2,V3), type_agent(V0).
% legal_force_noop/2: 8 of 1498 positives and 100 of 5622 negatives, seed 0, bias level 2
legal_force_noop(V0,V1) :- true_has_force_noop(V0), V0 != V1, type_agent(V1).
% legal_freeze/2: 8 of 22212 positives and 29 of 9828 negatives, seed 0, bias level 0
legal_freeze(V0,V1) :- true_at(V1,V2,V3), type_agent(V0).
% legal_kill/2: 8 of 2115 positives and 100 of 29925 negatives, seed 0, bias level 0
legal_kill(V0,7) :- true_has_kill(V0).
