% terminal/0: 65 of 65 positives and 1000 of 1771 negatives, seed 0, bias level 1
terminal :- true_step(V1), V1 = 30.
