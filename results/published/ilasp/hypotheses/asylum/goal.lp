% goal/2: 8 of 660 positives and 100 of 66000 negatives, seed 0, bias level 1
goal(V0,V1) :- scoremap(V2,V1), true_strength(V0,V2).
