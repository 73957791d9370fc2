% goal/2: 100 of 774 positives and 300 of 1548 negatives, seed 0, bias level 3
goal(_,50) :- true_cell(1,1,b), true_cell(1,2,b).
