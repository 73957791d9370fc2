% terminal/0: 3 of 3 positives and 327 of 327 negatives, seed 0, bias level 1
terminal :- true_step(V1), V1 = 100.
