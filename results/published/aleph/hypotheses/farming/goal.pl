% goal/2: 60 of 10462 positives and 200 of 1046200 negatives, seed 0, bias level 0
goal(B,C) :- true_score(B,C).
