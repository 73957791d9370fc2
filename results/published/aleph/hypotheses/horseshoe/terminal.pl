% terminal/0: 20 of 20 positives and 96 of 96 negatives, seed 0, bias level 1
terminal :- true_step(20).
terminal :- true_cell(d,blank), true_control(B), type_mark(B), \+ true_cell(c,B), type_mark(B), \+ true_cell(e,B).
terminal :- true_cell(a,blank), true_control(B), true_cell(d,B), true_cell(e,B).
