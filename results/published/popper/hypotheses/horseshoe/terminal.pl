% terminal/0: 20 of 20 positives and 96 of 96 negatives, seed 0, bias level 1
terminal :- true_step(V1), V1 = 20.
terminal :- true_step(V1), V1 = 7, V3 = blank, V2 = a, true_cell(V2,V3).
terminal :- true_step(V1), V1 = 13, V3 = blank, V2 = a, true_cell(V2,V3).
terminal :- true_step(V1), V1 = 8, V3 = blank, V2 = d, true_cell(V2,V3).
