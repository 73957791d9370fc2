% goal/2: 100 of 3640 positives and 300 of 138320 negatives, seed 0, bias level 0
goal(B,C) :- true_capture(B,D), scoremap(D,C).
