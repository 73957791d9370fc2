% terminal/0: 3 of 3 positives and 100 of 327 negatives, seed 0, bias level 0
terminal :- true_step(100).
