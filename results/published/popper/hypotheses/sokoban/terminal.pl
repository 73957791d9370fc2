% terminal/0: 5 of 5 positives and 1000 of 2631 negatives, seed 0, bias level 1
terminal :- V2 = 3, true_target(V1,V2), type_int(V2), type_int(V1), \+ true_target(V2,V1), true_at(V1,V2,V3), V3 = obj1.
