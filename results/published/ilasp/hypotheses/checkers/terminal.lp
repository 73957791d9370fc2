% terminal/0: 8 of 20 positives and 100 of 929 negatives, seed 0, bias level 0
terminal :- true_step(50).
terminal :- true_capturecount(V0,12).
