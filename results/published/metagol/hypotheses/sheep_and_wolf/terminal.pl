% terminal/0: 7 of 7 positives and 301 of 511 negatives, seed 0, bias level 1
terminal :- true_cell(c4,c2,w), true_control(sheep).
