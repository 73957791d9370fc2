% terminal/0: 8 of 128 positives and 100 of 3934 negatives, seed 0, bias level 0
terminal :- true_step(50).
