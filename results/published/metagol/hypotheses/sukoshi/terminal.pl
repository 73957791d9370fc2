% terminal/0: 15 of 15 positives and 133 of 133 negatives, seed 0, bias level 3
terminal :- true_cell(B,C,3), true_cell(2,B,C), true_cell(C,B,2).
