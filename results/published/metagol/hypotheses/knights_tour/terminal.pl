% terminal/0: 41 of 41 positives and 125 of 125 negatives, seed 0, bias level 0
terminal :- true_cell(B,C,hole), true_cell(B,C,knight).
