% terminal/0: 5 of 5 positives and 342 of 2631 negatives, seed 0, bias level 2
terminal :- true_at(B,C,obj2), true_at(C,B,obj1), true_target(B,C).
terminal :- true_at(1,3,obj1), true_target(1,3).
terminal :- true_at(B,C,obj1), true_at(B,3,obj2), true_target(B,C).
terminal :- true_at(1,B,obj1), true_at(4,B,wall).
