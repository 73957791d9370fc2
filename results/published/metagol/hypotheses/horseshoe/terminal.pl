% terminal/0: 20 of 20 positives and 96 of 96 negatives, seed 0, bias level 2
terminal :- true_step(20).
terminal :- true_cell(a,B), true_cell(b,B), true_cell(d,blank).
terminal :- true_cell(b,B), true_cell(c,B), true_cell(a,blank).
