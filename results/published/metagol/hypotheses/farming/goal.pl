% goal/2: 100 of 10462 positives and 300 of 1046200 negatives, seed 0, bias level 0
goal(B,C) :- true_score(B,C).
