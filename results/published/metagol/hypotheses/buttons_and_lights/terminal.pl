% terminal/0: 6 of 6 positives and 15 of 15 negatives, seed 0, bias level 0
terminal :- true(7).
