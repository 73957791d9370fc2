% terminal/0: 20 of 20 positives and 929 of 929 negatives, seed 0, bias level 1
terminal :- true_step(V1), V1 = 50.
terminal :- V3 = 11, countplus(V3,V2), true_capturecount(_,V2).
