% terminal/0: 69 of 69 positives and 300 of 795 negatives, seed 0, bias level 2
terminal :- true_cell(2,3,3), true_cell(4,3,1).
terminal :- true_cell(1,1,3), true_cell(4,1,4).
