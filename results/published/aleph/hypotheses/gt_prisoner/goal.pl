% goal/2: 60 of 1352 positives and 200 of 135200 negatives, seed 0, bias level 0
goal(B,C) :- B = black, true_blackScore(C).
goal(B,C) :- B = white, true_whiteScore(C).
