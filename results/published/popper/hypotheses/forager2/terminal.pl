% terminal/0: 60 of 60 positives and 376 of 376 negatives, seed 0, bias level 1
terminal :- true_score(V1), V1 = 9.
