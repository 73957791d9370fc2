% terminal/0: 15 of 15 positives and 133 of 133 negatives, seed 0, bias level 0
terminal :- true_cell(1,1,3), true_cell(3,1,1), true_cell(3,2,3).
terminal :- true_cell(1,3,3), true_cell(2,2,3), true_cell(3,1,3), true_cell(3,2,2).
terminal :- true_cell(1,3,2), true_cell(2,2,3), true_cell(3,1,3).
terminal :- true_cell(1,1,3), true_cell(1,3,2), true_cell(2,3,3), true_cell(3,3,1).
