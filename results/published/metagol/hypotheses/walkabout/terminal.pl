% terminal/0: 13 of 13 positives and 300 of 397 negatives, seed 0, bias level 0
terminal :- true_at(B,C,o), true_at(B,C,x).
