% terminal/0: 128 of 128 positives and 1000 of 3934 negatives, seed 0, bias level 1
terminal :- true_step(V1), V1 = 50.
