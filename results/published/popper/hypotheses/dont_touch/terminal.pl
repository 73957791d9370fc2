% terminal/0: 64 of 64 positives and 226 of 226 negatives, seed 0, bias level 1
terminal :- V3 = o, V1 = 1, V2 = 3, true_cell(V1,V2,V3), true_cell(V2,V1,V3).
terminal :- V3 = o, V2 = 2, V1 = 4, true_cell(V1,V2,V3), true_cell(V2,V1,V3).
