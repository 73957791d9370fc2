% terminal/0: 36 of 36 positives and 26 of 26 negatives, seed 0, bias level 2
terminal :- true_cell(3,B), true_cell(4,twocoins), type_cell_value(B), \+ true_cell(6,B).
terminal :- true_cell(2,B), true_step(4), type_cell_value(B), \+ true_cell(7,B).
terminal :- true_cell(7,zerocoins), \+ true_cell(2,onecoin).
terminal :- true_cell(4,B), true_cell(6,twocoins), type_cell_value(B), \+ true_cell(7,B).
terminal :- true_cell(3,twocoins), true_cell(6,zerocoins).
terminal :- true_cell(1,zerocoins), true_cell(8,zerocoins).
