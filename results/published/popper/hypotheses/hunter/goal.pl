% goal/2: 150 of 694 positives and 1000 of 30536 negatives, seed 0, bias level 0
goal(_,V2) :- scoremap(V3,V2), true_captures(V3).
