% terminal/0: 69 of 69 positives and 795 of 795 negatives, seed 0, bias level 1
terminal :- V2 = 1, V1 = 3, true_cell(V2,V1,V3), true_cell(V3,V2,V1), true_cell(V1,V3,V2), V3 = 4.
terminal :- V2 = 1, V1 = 2, true_cell(V1,V2,V3), true_cell(V2,V1,V3), true_cell(V3,V1,V2), V3 = 3.
terminal :- V1 = 1, V2 = 3, true_cell(V2,V1,V3), true_cell(V3,V2,V1), V3 = 4, true_cell(V3,V1,V2).
terminal :- V3 = 1, V1 = 2, true_cell(V3,V1,V2), true_cell(V2,V1,V3), true_cell(V1,V2,V3), V2 = 4.
