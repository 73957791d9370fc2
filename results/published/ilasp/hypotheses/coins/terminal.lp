% terminal/0: 8 of 36 positives and 26 of 26 negatives, seed 0, bias level 2
terminal :- true_cell(3,twocoins), true_step(4).
terminal :- true_cell(4,twocoins), true_cell(7,zerocoins).
terminal :- true_cell(6,V0), true_cell(1,V0), true_step(4).
