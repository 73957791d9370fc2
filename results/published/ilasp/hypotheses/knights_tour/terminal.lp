% terminal/0: 8 of 41 positives and 100 of 125 negatives, seed 0, bias level 1
terminal :- true_cell(V0,V1,knight), true_cell(V0,V1,hole).
