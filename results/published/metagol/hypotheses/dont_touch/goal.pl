% goal/2: 100 of 580 positives and 300 of 1160 negatives, seed 0, bias level 2
goal(white,0) :- true_cell(2,1,x), true_control(black).
goal(black,100) :- true_cell(1,2,o), true_control(black).
