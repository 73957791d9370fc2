% terminal/0: 58 of 58 positives and 636 of 636 negatives, seed 0, bias level 1
terminal :- true_step(V1), V1 = 16.
