% terminal/0: 60 of 61 positives and 220 of 326 negatives, seed 0, bias level 3
terminal :- true_cell(2,3,x), \+ true_cell(1,3,b), \+ true_cell(2,1,b), \+ true_cell(2,2,b), \+ true_cell(3,1,b), \+ true_cell(3,2,b), \+ true_cell(3,3,b).
terminal :- true_cell(1,3,x), \+ true_cell(1,1,b), \+ true_cell(2,1,b), \+ true_cell(2,3,b), \+ true_cell(3,3,b), \+ true_control(white).
terminal :- true_cell(3,1,x), true_cell(3,3,x), \+ true_cell(1,2,b), \+ true_cell(2,2,b), \+ true_cell(3,2,b).
terminal :- true_cell(1,2,o), true_cell(1,3,o), true_cell(3,2,x), \+ true_cell(1,1,x), \+ true_cell(3,1,b).
terminal :- true_cell(2,1,o), true_cell(3,3,x), \+ true_cell(1,1,b), \+ true_cell(2,2,b), \+ true_cell(3,1,x).
terminal :- true_cell(3,2,o), \+ true_cell(1,1,o), \+ true_cell(1,2,b), \+ true_cell(1,3,x), \+ true_cell(2,1,o), \+ true_cell(2,2,b), \+ true_cell(2,2,o).
terminal :- true_cell(2,2,o), \+ true_cell(1,1,b), \+ true_cell(1,2,o), \+ true_cell(1,3,b), \+ true_cell(2,3,x), \+ true_cell(3,1,b).
terminal :- true_cell(3,3,o), \+ true_cell(1,1,o), \+ true_cell(1,2,o), \+ true_cell(2,1,b), \+ true_cell(2,2,o), \+ true_cell(3,1,b), \+ true_cell(3,2,b).
terminal :- true_cell(3,3,o), \+ true_cell(1,1,b), \+ true_cell(1,1,x), \+ true_cell(1,3,o), \+ true_cell(2,1,o), \+ true_cell(2,2,b), \+ true_cell(2,3,o).
terminal :- true_cell(1,1,o), true_cell(1,3,o), true_cell(2,3,b), true_control(black), \+ true_cell(3,1,b).
terminal :- true_cell(2,2,x), true_cell(3,2,x), true_control(black), \+ true_cell(1,2,b), \+ true_cell(1,2,o).
