% next_at/3: 8 of 28598 positives and 100 of 697802 negatives, seed 0, bias level 0
next_at(V0,V1,V2) :- true_at(V0,V1,V2).
% next_target/2: 8 of 13151 positives and 100 of 168449 negatives, seed 0, bias level 0
next_target(V0,V1) :- true_target(V0,V1).
