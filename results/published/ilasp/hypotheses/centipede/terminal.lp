% terminal/0: 8 of 47 positives and 100 of 1503 negatives, seed 0, bias level 2
terminal :- true_at(5,3,V0).
terminal :- true_at(1,1,c).
terminal :- true_at(V0,6,o), true_at(1,V0,x).
