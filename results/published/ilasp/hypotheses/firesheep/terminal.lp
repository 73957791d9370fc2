% terminal/0: 8 of 64 positives and 125 of 1716 negatives, seed 0, bias level 1
terminal :- true_burning(2,9,4).
terminal :- true_frozen(4,1,9).
terminal :- true_frozen(9,1,8).
terminal :- true_frozen(V0,V1,4), border_top(V0).
