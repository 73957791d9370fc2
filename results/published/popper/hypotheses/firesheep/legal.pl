% legal/2: 150 of 3560 positives and 0 of 0 negatives, seed 0, bias level 0
legal(_,_).
% legal_burn/2: 150 of 22212 positives and 1153 of 9828 negatives, seed 0, bias level 1
legal_burn(V1,V2) :- type_agent(V1), \+ true_forced(V1), true_at(V2,_,_).
% legal_force_noop/2: 150 of 1498 positives and 1000 of 5622 negatives, seed 0, bias level 0
legal_force_noop(V1,V2) :- true_has_force_noop(V1), V2 = blue, V1 = red.
legal_force_noop(V1,V2) :- V1 = blue, V2 = red, true_has_force_noop(V1).
% legal_freeze/2: 150 of 22212 positives and 1153 of 9828 negatives, seed 0, bias level 1
legal_freeze(V1,V2) :- type_agent(V1), \+ true_forced(V1), true_at(V2,_,_).
% legal_kill/2: 150 of 2115 positives and 1113 of 29925 negatives, seed 0, bias level 1
legal_kill(V1,_) :- true_has_kill(V1), type_agent(V1), \+ true_forced(V1).
