% next_at/3: 150 of 28598 positives and 1042 of 697802 negatives, seed 0, bias level 1
next_at(V1,V2,V3) :- true_at(V1,V2,V3), V3 = wall.
next_at(V1,V2,V3) :- V3 = obj1, true_at(V1,V2,V3), succ(_,V2).
next_at(V1,V2,V3) :- true_at(V1,V2,V3), V2 = 2, true_target(V2,_).
next_at(V1,V2,V3) :- V3 = obj1, true_at(V1,V2,V3), true_target(V2,_).
% next_target/2: 150 of 13151 positives and 1000 of 168449 negatives, seed 0, bias level 0
next_target(V1,V2) :- true_target(V1,V2).
