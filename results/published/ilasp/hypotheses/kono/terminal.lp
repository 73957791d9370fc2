% terminal/0: 8 of 62 positives and 100 of 1711 negatives, seed 0, bias level 0
terminal :- true_step(30).
