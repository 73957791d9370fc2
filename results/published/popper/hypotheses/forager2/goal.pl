% goal/2: 150 of 436 positives and 1000 of 4360 negatives, seed 0, bias level 0
goal(_,V2) :- true_score(V2).
