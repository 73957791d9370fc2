% goal/2: 100 of 3560 positives and 300 of 74760 negatives, seed 0, bias level 0
goal(B,C) :- true_score(B,C).
