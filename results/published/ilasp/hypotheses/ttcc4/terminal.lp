% terminal/0: 8 of 10 positives and 100 of 404 negatives, seed 0, bias level 0
terminal :- true_step(91).
terminal :- true_step(19).
