% goal/2: 60 of 436 positives and 200 of 4360 negatives, seed 0, bias level 0
goal(_,C) :- true_score(C).
