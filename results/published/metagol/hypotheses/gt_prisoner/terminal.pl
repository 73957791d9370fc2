% terminal/0: 56 of 56 positives and 300 of 620 negatives, seed 0, bias level 0
terminal :- true_rounds(20).
