% terminal/0: 6 of 6 positives and 100 of 154 negatives, seed 0, bias level 0
terminal :- true_count(31).
