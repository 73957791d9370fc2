% terminal/0: 8 of 71 positives and 100 of 424 negatives, seed 0, bias level 0
terminal :- true_step(9).
