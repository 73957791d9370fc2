% terminal/0: 8 of 37 positives and 97 of 97 negatives, seed 0, bias level 0
terminal :- true_step(7).
