% terminal/0: 20 of 20 positives and 300 of 929 negatives, seed 0, bias level 0
terminal :- true_capturecount(_,12).
terminal :- true_step(50).
