% next_on/2: 150 of 2187 positives and 1000 of 33781 negatives, seed 0, bias level 0
next_on(V1,V2) :- does_toggle(_,V1,V2).
next_on(V1,V2) :- true_on(V1,V2), true_step(V3), index(V3).
% next_step/1: 150 of 493 positives and 1000 of 5689 negatives, seed 0, bias level 0
next_step(V1) :- successor(V2,V1), true_step(V2).
