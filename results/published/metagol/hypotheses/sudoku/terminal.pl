% terminal/0: 16 of 16 positives and 300 of 670 negatives, seed 0, bias level 2
terminal :- true_cell(B,C,D,E,7), true_cell(D,C,3,B,E).
terminal :- true_cell(B,C,D,E,9), true_cell(E,3,C,B,D).
