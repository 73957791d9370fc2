% terminal/0: 8 of 40 positives and 35 of 35 negatives, seed 0, bias level 0
terminal :- true_at(V0,V1,V2), true_marked(V0,V1).
