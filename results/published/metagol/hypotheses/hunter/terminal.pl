% terminal/0: 58 of 58 positives and 300 of 636 negatives, seed 0, bias level 0
terminal :- true_step(16).
