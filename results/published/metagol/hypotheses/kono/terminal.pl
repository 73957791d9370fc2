% terminal/0: 62 of 62 positives and 300 of 1711 negatives, seed 0, bias level 0
terminal :- true_step(30).
