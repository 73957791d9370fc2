% terminal/0: 8 of 60 positives and 100 of 376 negatives, seed 0, bias level 2
terminal :- true_at(V0,V1,green2), true_at(1,V0,V2).
