% terminal/0: 8 of 73 positives and 100 of 2023 negatives, seed 0, bias level 0
terminal :- true_step(36).
terminal :- true_step(38).
terminal :- true_step(35).
