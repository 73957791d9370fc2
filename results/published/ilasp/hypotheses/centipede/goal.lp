% goal/2: 8 of 1550 positives and 100 of 15500 negatives, seed 0, bias level 1
goal(black,10) :- true_dir(c,left).
goal(black,0) :- true_at(1,1,c).
