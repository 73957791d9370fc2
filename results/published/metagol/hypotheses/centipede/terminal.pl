% terminal/0: 47 of 47 positives and 300 of 1503 negatives, seed 0, bias level 1
terminal :- \+ true_dir(c,left), \+ true_dir(c,right).
terminal :- true_at(_,1,c).
