% goal/2: 150 of 1728 positives and 1000 of 3456 negatives, seed 0, bias level 1
goal(_,V2) :- V2 = 50, V5 = 2, V4 = 3, true_cell(V4,V5,V3), true_cell(V5,V4,V3), V3 = b.
