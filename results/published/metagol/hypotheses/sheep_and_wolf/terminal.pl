% terminal/0: 7 of 7 positives and 301 of 511 negatives, seed 0, bias level 3
terminal :- true_cell(c4,c2,w), true_control(sheep).
terminal :- true_cell(c5,c3,s), true_cell(c7,c3,w).
