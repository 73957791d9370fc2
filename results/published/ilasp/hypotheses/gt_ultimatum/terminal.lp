% terminal/0: 8 of 41 positives and 100 of 823 negatives, seed 0, bias level 0
terminal :- true_rounds(10).
