% goal/2: 60 of 134 positives and 134 of 134 negatives, seed 0, bias level 0
goal(_,C) :- C = 0.
