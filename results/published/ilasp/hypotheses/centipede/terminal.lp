% terminal/0: 8 of 47 positives and 100 of 1503 negatives, seed 0, bias level 0
terminal :- true_at(1,1,c).
