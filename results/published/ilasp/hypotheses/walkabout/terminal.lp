% terminal/0: 8 of 13 positives and 100 of 397 negatives, seed 0, bias level 1
terminal :- true_at(V0,V1,x), true_at(V0,V1,o).
