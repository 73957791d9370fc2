% terminal/0: 41 of 41 positives and 125 of 125 negatives, seed 0, bias level 1
terminal :- V3 = 3, V2 = 5, V1 = knight, true_cell(V2,V3,V1).
terminal :- V3 = 1, V2 = 4, true_cell(V2,V3,V1), true_cell(V3,V2,V1).
terminal :- V2 = 1, V3 = 2, true_cell(V2,V3,V1), true_cell(V3,V2,V1).
