% terminal/0: 7 of 7 positives and 511 of 511 negatives, seed 0, bias level 1
terminal :- V3 = w, V2 = c1, true_cell(_,V2,V3).
