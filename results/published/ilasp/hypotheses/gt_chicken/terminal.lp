% terminal/0: 8 of 41 positives and 100 of 483 negatives, seed 0, bias level 0
terminal :- true_rounds(20).
