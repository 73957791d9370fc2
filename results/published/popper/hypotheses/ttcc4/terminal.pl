% terminal/0: 10 of 10 positives and 404 of 404 negatives, seed 0, bias level 1
terminal :- true_step(V1), V1 = 91.
