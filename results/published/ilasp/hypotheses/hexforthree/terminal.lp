% terminal/0: 8 of 15 positives and 100 of 804 negatives, seed 0, bias level 0
terminal :- true_connected(59,V0,7).
