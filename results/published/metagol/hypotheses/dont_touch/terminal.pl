% terminal/0: 64 of 64 positives and 226 of 226 negatives, seed 0, bias level 1
terminal :- true_cell(2,B,x), true_cell(3,B,x).
terminal :- true_cell(B,2,o), true_cell(B,3,o).
terminal :- true_cell(B,3,x), true_cell(B,4,x).
terminal :- true_cell(1,B,o), true_cell(2,B,o).
terminal :- true_cell(B,3,o), true_cell(B,4,o).
terminal :- true_cell(3,B,x), true_cell(4,B,x).
terminal :- true_cell(1,B,x), true_cell(2,B,x).
terminal :- true_cell(3,B,o), true_cell(4,B,o).
terminal :- true_cell(B,1,o), true_cell(B,2,o).
terminal :- true_cell(B,1,x), true_cell(B,2,x).
terminal :- true_cell(B,2,x), true_cell(B,3,x).
terminal :- true_cell(2,B,o), true_cell(3,B,o).
