% goal/2: 150 of 1728 positives and 1000 of 172800 negatives, seed 0, bias level 0
goal(V1,V2) :- true_whiteScore(V2), V1 = white.
goal(V1,V2) :- true_blackScore(V2), V1 = black.
