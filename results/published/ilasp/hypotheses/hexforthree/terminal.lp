% terminal/0: 8 of 15 positives and 103 of 804 negatives, seed 0, bias level 1
terminal :- true_step(61).
terminal :- true_connected(57,V0,V1), redend(V0,V1).
