% goal/2: 100 of 1728 positives and 300 of 3456 negatives, seed 0, bias level 2
goal(_,50) :- true_cell(C,1,D), true_cell(C,2,D).
