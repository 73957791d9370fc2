% terminal/0: 33 of 33 positives and 200 of 1994 negatives, seed 0, bias level 2
terminal :- true_cell(2,3,white), true_cell(4,7,black), true_cell(7,6,white), true_control(white).
terminal :- true_cell(1,8,black), true_cell(3,3,white), true_cell(4,4,white), true_cell(6,7,black).
terminal :- true_cell(3,4,white), true_cell(5,6,white).
terminal :- true_cell(3,4,black), true_cell(3,7,black), true_cell(6,2,white), true_cell(6,5,white).
terminal :- true_cell(6,5,white), true_cell(8,5,black), true_cell(8,7,black), true_control(black).
terminal :- true_cell(4,8,white).
terminal :- true_cell(1,4,white), true_cell(3,7,black), true_cell(6,4,black), true_control(white).
terminal :- true_cell(3,8,white).
terminal :- true_cell(5,1,black).
