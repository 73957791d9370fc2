% goal/2: 100 of 1898 positives and 300 of 189800 negatives, seed 0, bias level 0
goal(B,C) :- true_capturecount(B,D), scoremap(D,C).
