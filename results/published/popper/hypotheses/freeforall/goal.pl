% goal/2: 150 of 3640 positives and 1000 of 138320 negatives, seed 0, bias level 0
goal(V1,V2) :- scoremap(V3,V2), true_capture(V1,V3).
