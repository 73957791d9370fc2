% terminal/0: 64 of 64 positives and 300 of 1322 negatives, seed 0, bias level 0
terminal :- true_cell(1,6,cyan), true_control(blue).
terminal :- true_cell(2,4,blue), true_control(red).
terminal :- true_cell(1,4,cyan), true_control(blue).
terminal :- true_cell(1,4,red), true_control(cyan).
