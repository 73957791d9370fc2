% terminal/0: 63 of 63 positives and 300 of 5168 negatives, seed 0, bias level 0
terminal :- true_step(80).
