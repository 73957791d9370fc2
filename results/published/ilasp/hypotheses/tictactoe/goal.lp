% goal/2: 8 of 774 positives and 100 of 1548 negatives, seed 0, bias level 2
goal(white,50) :- true_cell(2,2,o).
