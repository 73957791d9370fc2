% terminal/0: 33 of 33 positives and 1000 of 1994 negatives, seed 0, bias level 1
terminal :- V2 = black, V3 = 1, true_cell(_,V3,V2).
terminal :- V2 = white, V3 = 8, true_cell(_,V3,V2).
