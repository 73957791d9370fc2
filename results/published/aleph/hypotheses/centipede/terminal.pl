% terminal/0: 47 of 47 positives and 200 of 1503 negatives, seed 0, bias level 1
terminal :- centipede(B), type_obj(B), \+ true_dir(B,left), type_obj(B), \+ true_dir(B,right).
terminal :- true_at(1,1,c).
