% goal/2: 100 of 436 positives and 300 of 4360 negatives, seed 0, bias level 0
goal(black,B) :- true_score(B).
