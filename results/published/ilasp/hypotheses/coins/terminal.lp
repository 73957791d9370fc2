% terminal/0: 8 of 36 positives and 26 of 26 negatives, seed 0, bias level 1
terminal :- true_cell(3,twocoins), true_step(4).
terminal :- true_cell(V0,twocoins), true_step(4), true_step(V0).
