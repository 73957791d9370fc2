% terminal/0: 8 of 20 positives and 96 of 96 negatives, seed 0, bias level 1
terminal :- true_step(20).
terminal :- true_cell(d,blank), true_step(8).
