% goal/2: 8 of 436 positives and 100 of 4360 negatives, seed 0, bias level 0
goal(black,V0) :- true_score(V0).
