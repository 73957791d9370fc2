% terminal/0: 67 of 67 positives and 300 of 1753 negatives, seed 0, bias level 0
terminal :- true_step(31).
