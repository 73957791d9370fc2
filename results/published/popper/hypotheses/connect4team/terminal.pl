% terminal/0: 64 of 64 positives and 1000 of 1322 negatives, seed 0, bias level 1
terminal :- V3 = 3, V2 = 6, true_cell(V2,V3,V1), true_cell(V3,V2,V1).
terminal :- V1 = cyan, V2 = 2, V3 = 6, true_cell(V2,V3,V1).
terminal :- true_control(V1), V1 = red, V3 = 5, true_cell(V3,V2,V1), true_cell(V2,V3,V1).
terminal :- V1 = orange, V3 = 5, V2 = 6, true_cell(V3,V2,V1), true_cell(V2,V3,V1).
terminal :- true_control(V1), V1 = blue, V2 = 1, V3 = 4, true_cell(V3,V2,V1), true_cell(V2,V3,V1).
terminal :- V1 = cyan, type_agent(V1), \+ true_control(V1), V3 = 1, V2 = 2, true_cell(V3,V2,V1), true_cell(V2,V3,V1).
terminal :- true_control(V1), V1 = orange, V2 = 2, succ(V2,V3), true_cell(V3,V2,V1), true_cell(V2,V3,V1).
