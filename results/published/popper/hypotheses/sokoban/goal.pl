% goal/2: 4 of 4 positives and 1000 of 5268 negatives, seed 0, bias level 1
goal(_,V2) :- V2 = 100, V3 = 2, V4 = 5, true_at(V4,V3,V5), V5 = wall.
goal(_,V2) :- V2 = 100, V4 = 1, V3 = 3, true_target(V4,V3), true_at(V4,V3,V5), is_box(V5).
