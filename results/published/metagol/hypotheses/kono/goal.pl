% goal/2: 100 of 3546 positives and 300 of 127656 negatives, seed 0, bias level 0
goal(B,C) :- true_score(B,C).
