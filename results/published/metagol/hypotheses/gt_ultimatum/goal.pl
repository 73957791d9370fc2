% goal/2: 100 of 1728 positives and 300 of 172800 negatives, seed 0, bias level 0
goal(black,B) :- true_blackScore(B).
goal(white,B) :- true_whiteScore(B).
