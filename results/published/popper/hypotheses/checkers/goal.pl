% goal/2: 150 of 1898 positives and 1000 of 189800 negatives, seed 0, bias level 0
goal(V1,V2) :- scoremap(V3,V2), true_capturecount(V1,V3).
