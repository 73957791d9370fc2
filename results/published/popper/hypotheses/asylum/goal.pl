% goal/2: 150 of 660 positives and 1000 of 66000 negatives, seed 0, bias level 0
goal(V1,V2) :- scoremap(V3,V2), true_strength(V1,V3).
