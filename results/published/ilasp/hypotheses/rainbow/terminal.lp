% terminal/0: 8 of 57 positives and 100 of 277 negatives, seed 0, bias level 1
terminal :- true_color(r3,yellow), true_color(r2,red).
