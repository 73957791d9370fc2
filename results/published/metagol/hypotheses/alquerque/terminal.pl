% terminal/0: 65 of 65 positives and 300 of 1771 negatives, seed 0, bias level 0
terminal :- true_step(30).
