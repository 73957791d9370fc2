% terminal/0: 36 of 36 positives and 26 of 26 negatives, seed 0, bias level 1
terminal :- true_step(V1), V1 = 5.
terminal :- true_step(V1), V1 = 4, V2 = twocoins, V3 = 7, type_pos(V3), type_cell_value(V2), \+ true_cell(V3,V2).
terminal :- true_step(V1), succ(V1,V2), V2 = 5, true_cell(V2,V3), type_pos(V1), type_cell_value(V3), \+ true_cell(V1,V3).
terminal :- V1 = twocoins, V2 = 5, true_cell(V2,V1), V3 = 6, true_cell(V3,V1).
terminal :- true_step(V1), true_cell(V1,V2), V2 = twocoins, V3 = 4, true_cell(V3,V2).
terminal :- V1 = twocoins, V2 = 6, true_cell(V2,V1), succ(V2,V3), true_cell(V3,V1).
terminal :- V1 = twocoins, V2 = 4, true_cell(V2,V1), succ(V2,V3), true_cell(V3,V1).
