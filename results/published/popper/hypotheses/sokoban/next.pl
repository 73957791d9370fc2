% next_at/3: 150 of 28598 positives and 1000 of 697802 negatives, seed 0, bias level 0
next_at(V1,V2,V3) :- true_at(V1,V2,V3), V3 = wall.
next_at(V1,V2,V3) :- V3 = obj1, true_at(V1,V2,V3), true_at(_,V1,_).
next_at(V1,V2,V3) :- V2 = 1, true_at(V1,V2,V3), V3 = obj2.
next_at(V1,V2,V3) :- succ(V2,V1), is_box(V3), true_at(V1,V2,V3).
next_at(V1,V2,V3) :- is_box(V3), true_at(V1,V2,V3), V2 = 2.
next_at(V1,V2,V3) :- true_at(V1,V2,V3), true_at(V2,V1,V4), V4 = obj2.
next_at(V1,V2,V3) :- true_at(V1,V2,V3), V3 = obj2, succ(V1,_).
next_at(V1,V2,V3) :- succ(V2,V4), true_target(V2,V4), true_at(V1,V4,V3).
next_at(V1,V2,V3) :- V3 = obj1, true_at(V1,V2,V3), succ(_,V2).
next_at(V1,V2,V3) :- true_at(V1,V2,V3), does(_,V5), V5 = noop.
next_at(V1,V2,V3) :- V2 = 1, true_at(V2,V1,V4), true_at(V2,V5,V4), true_at(V5,V1,V3).
next_at(V1,V2,V3) :- succ(V2,V4), true_target(V4,V1), V5 = 1, true_at(V5,V2,V3).
next_at(V1,V2,V3) :- true_at(V2,V1,V4), V4 = obj2, V5 = 3, true_at(V5,V2,V3).
next_at(V1,V2,V3) :- V1 = 5, succ(V4,V1), true_at(V4,V1,V3), true_target(V2,_).
next_at(V1,V2,V3) :- succ(V1,V2), controls(_,V3), V5 = 3, true_at(V5,V2,V3).
next_at(V1,V2,V3) :- V2 = 1, V4 = obj2, true_at(V1,V5,V4), true_at(V5,V2,V3).
next_at(V1,V2,V3) :- V1 = 3, controls(_,V3), V5 = 2, true_at(V5,V2,V3).
% next_target/2: 150 of 13151 positives and 1000 of 168449 negatives, seed 0, bias level 0
next_target(V1,V2) :- true_target(V1,V2).
