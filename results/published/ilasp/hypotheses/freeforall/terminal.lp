% terminal/0: 8 of 67 positives and 100 of 1753 negatives, seed 0, bias level 0
terminal :- true_step(31).
