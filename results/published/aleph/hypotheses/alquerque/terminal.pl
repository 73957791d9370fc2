% terminal/0: 60 of 65 positives and 200 of 1771 negatives, seed 0, bias level 0
terminal :- true_step(30).
