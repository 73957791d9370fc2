% next_on/2: 8 of 2187 positives and 100 of 33781 negatives, seed 0, bias level 0
next_on(V0,V1) :- does_toggle(robot,V0,V1).
next_on(V0,V1) :- true_on(V0,V1).
% next_step/1: 8 of 493 positives and 100 of 5689 negatives, seed 0, bias level 1
next_step(V0) :- true_step(V1), successor(V1,V0).
