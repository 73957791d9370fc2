% terminal/0: 5 of 5 positives and 202 of 2631 negatives, seed 0, bias level 1
terminal :- true_at(1,5,obj1), true_at(5,1,obj2).
terminal :- true_at(2,2,wall), true_target(B,C), true_at(B,C,obj1).
