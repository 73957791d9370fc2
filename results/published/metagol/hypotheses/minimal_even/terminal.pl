% terminal/0: 28 of 28 positives and 14 of 14 negatives, seed 0, bias level 0
terminal :- true_chosen(B), even(B).
