% goal/2: 100 of 1550 positives and 335 of 15500 negatives, seed 0, bias level 3
goal(black,10) :- true_dir(_,left).
goal(black,0) :- true_at(_,1,c).
goal(black,100) :- \+ true_dir(c,left), \+ true_dir(c,right).
goal(black,10) :- true_at(_,C,c), has_pred(C).
