% terminal/0: 8 of 58 positives and 100 of 636 negatives, seed 0, bias level 0
terminal :- true_step(16).
