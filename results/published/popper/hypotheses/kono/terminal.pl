% terminal/0: 62 of 62 positives and 1000 of 1711 negatives, seed 0, bias level 1
terminal :- true_step(V1), V1 = 30.
