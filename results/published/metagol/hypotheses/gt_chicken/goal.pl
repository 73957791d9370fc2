% goal/2: 100 of 1048 positives and 300 of 104800 negatives, seed 0, bias level 0
goal(black,B) :- true_blackScore(B).
goal(white,B) :- true_whiteScore(B).
