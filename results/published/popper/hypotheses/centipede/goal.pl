% goal/2: 150 of 1550 positives and 1000 of 15500 negatives, seed 0, bias level 1
goal(_,V2) :- V2 = 10, V4 = c, true_at(_,V3,V4), has_pred(V3).
goal(_,V2) :- V2 = 0, V3 = 1, V4 = c, true_at(_,V3,V4).
