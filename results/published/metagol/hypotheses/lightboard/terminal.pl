% terminal/0: 71 of 71 positives and 300 of 424 negatives, seed 0, bias level 0
terminal :- true_step(9).
