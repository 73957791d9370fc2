% terminal/0: 6 of 6 positives and 7 of 7 negatives, seed 0, bias level 0
terminal :- true_step(3).
