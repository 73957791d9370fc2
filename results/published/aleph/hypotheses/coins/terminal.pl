% terminal/0: 36 of 36 positives and 26 of 26 negatives, seed 0, bias level 2
terminal :- \+ true_cell(3,onecoin), \+ true_cell(4,onecoin), \+ true_cell(5,onecoin), \+ true_cell(7,twocoins).
terminal :- \+ true_cell(1,onecoin), \+ true_cell(6,onecoin), \+ true_step(3).
terminal :- true_cell(2,zerocoins), \+ true_cell(4,onecoin).
terminal :- true_cell(1,onecoin), \+ true_cell(3,onecoin), \+ true_cell(8,twocoins), \+ true_step(2).
terminal :- true_cell(5,twocoins), true_cell(7,onecoin), true_step(3), \+ true_cell(1,twocoins).
