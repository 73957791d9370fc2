% goal/2: 26 of 26 positives and 78 of 78 negatives, seed 0, bias level 0
goal(B,C) :- true_score(B,C).
