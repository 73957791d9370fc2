% terminal/0: 36 of 36 positives and 26 of 26 negatives, seed 0, bias level 1
terminal :- true_cell(B,twocoins), true_cell(4,twocoins), true_step(B).
terminal :- true_cell(6,B), true_cell(7,B), true_step(4).
terminal :- true_cell(3,twocoins), true_step(4).
terminal :- true_cell(2,twocoins), true_cell(7,zerocoins).
terminal :- true_cell(5,twocoins), \+ true_cell(6,onecoin).
terminal :- true_cell(6,twocoins), true_cell(7,twocoins).
terminal :- true_cell(6,zerocoins), \+ true_cell(3,onecoin).
terminal :- true_cell(1,zerocoins), true_cell(8,zerocoins).
