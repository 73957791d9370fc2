% terminal/0: 71 of 71 positives and 424 of 424 negatives, seed 0, bias level 0
terminal :- true_step(V1), V1 = 9.
