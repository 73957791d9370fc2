% goal/2: 100 of 660 positives and 300 of 66000 negatives, seed 0, bias level 0
goal(B,C) :- true_strength(B,D), scoremap(D,C).
