% terminal/0: 57 of 57 positives and 277 of 277 negatives, seed 0, bias level 1
terminal :- V2 = blue, V3 = r2, true_color(V3,V2), V1 = r4, true_color(V1,V2).
