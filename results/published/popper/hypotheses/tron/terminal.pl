% terminal/0: 40 of 40 positives and 35 of 35 negatives, seed 0, bias level 1
terminal :- true_at(V2,V1,_), true_marked(V2,V1).
