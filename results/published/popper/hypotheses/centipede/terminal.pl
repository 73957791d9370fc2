% terminal/0: 47 of 47 positives and 1000 of 1503 negatives, seed 0, bias level 1
terminal :- V2 = 1, V3 = c, true_at(_,V2,V3).
terminal :- is_right(V1), V3 = left, V2 = c, type_obj(V2), type_action(V1), \+ true_dir(V2,V1), type_obj(V2), type_action(V3), \+ true_dir(V2,V3).
