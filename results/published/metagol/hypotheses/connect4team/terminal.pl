% terminal/0: 64 of 64 positives and 325 of 1322 negatives, seed 0, bias level 2
terminal :- true_cell(4,4,_), true_cell(5,2,orange).
terminal :- true_cell(8,6,cyan), true_control(blue).
terminal :- true_cell(_,6,cyan), true_cell(8,4,red).
terminal :- true_cell(_,6,orange), true_cell(5,3,red).
terminal :- true_cell(_,6,orange), true_cell(1,5,blue).
terminal :- true_cell(1,1,blue), true_cell(3,4,red).
