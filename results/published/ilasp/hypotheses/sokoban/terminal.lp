% terminal/0: 5 of 5 positives and 100 of 2631 negatives, seed 0, bias level 2
terminal :- true_target(1,V0), true_at(4,V0,wall).
terminal :- true_at(V0,V1,obj2), true_at(2,V0,x).
