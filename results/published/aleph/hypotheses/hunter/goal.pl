% goal/2: 60 of 694 positives and 200 of 30536 negatives, seed 0, bias level 0
goal(_,C) :- true_captures(D), scoremap(D,C).
