% goal/2: 60 of 3560 positives and 200 of 74760 negatives, seed 0, bias level 0
goal(B,C) :- true_score(B,C).
