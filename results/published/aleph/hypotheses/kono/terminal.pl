% terminal/0: 60 of 62 positives and 200 of 1711 negatives, seed 0, bias level 0
terminal :- true_step(30).
