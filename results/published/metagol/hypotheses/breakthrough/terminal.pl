% terminal/0: 33 of 33 positives and 300 of 1994 negatives, seed 0, bias level 0
terminal :- true_cell(_,1,black).
terminal :- true_cell(_,8,white).
