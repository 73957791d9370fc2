% goal/2: 8 of 1898 positives and 100 of 189800 negatives, seed 0, bias level 1
goal(V0,V1) :- scoremap(V2,V1), true_capturecount(V0,V2).
