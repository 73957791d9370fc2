% terminal/0: 41 of 41 positives and 823 of 823 negatives, seed 0, bias level 0
terminal :- true_rounds(V1), V1 = 10.
