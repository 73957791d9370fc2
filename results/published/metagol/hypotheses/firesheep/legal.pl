% legal/2: 100 of 3560 positives and 0 of 0 negatives, seed 0, bias level 0
legal(_,noop).
% legal_burn/2: 150 of 22212 positives and 525 of 9828 negatives, seed 0, bias level 2
legal_burn(B,C) :- true_at(C,_,_), type_agent(B), \+ true_forced(B).
% legal_force_noop/2: 100 of 1498 positives and 300 of 5622 negatives, seed 0, bias level 0
legal_force_noop(B,C) :- true_has_force_noop(B), distinct(B,C).
% legal_freeze/2: 150 of 22212 positives and 525 of 9828 negatives, seed 0, bias level 2
legal_freeze(B,C) :- true_at(C,_,_), type_agent(B), \+ true_forced(B).
% legal_kill/2: 100 of 2115 positives and 300 of 29925 negatives, seed 0, bias level 0
legal_kill(B,_) :- true_has_kill(B), type_agent(B), \+ true_forced(B).
