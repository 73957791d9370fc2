% terminal/0: 10 of 10 positives and 200 of 404 negatives, seed 0, bias level 0
terminal :- true_cell(1,4,blackdisk), true_cell(4,4,whiteknight), true_cell(6,5,blackknight).
terminal :- true_cell(5,5,blackknight), true_cell(7,4,blackdisk).
terminal :- true_step(91).
