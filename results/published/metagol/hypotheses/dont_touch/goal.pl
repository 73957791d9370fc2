% goal/2: 100 of 580 positives and 324 of 1160 negatives, seed 0, bias level 3
goal(white,0) :- true_cell(B,2,x), true_cell(B,3,x).
