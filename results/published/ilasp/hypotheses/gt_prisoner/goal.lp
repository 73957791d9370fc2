% goal/2: 8 of 1352 positives and 100 of 135200 negatives, seed 0, bias level 0
goal(black,V0) :- true_blackScore(V0).
goal(white,V0) :- true_whiteScore(V0).
