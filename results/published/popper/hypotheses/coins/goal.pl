% goal/2: 62 of 62 positives and 62 of 62 negatives, seed 0, bias level 0
goal(_,V2) :- V2 = 0, V3 = onecoin, true_cell(_,V3).
goal(_,V2) :- V2 = 100, true_step(V3), succ(V4,V3), V4 = 4.
