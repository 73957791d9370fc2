% terminal/0: 8 of 63 positives and 100 of 5168 negatives, seed 0, bias level 0
terminal :- true_step(80).
