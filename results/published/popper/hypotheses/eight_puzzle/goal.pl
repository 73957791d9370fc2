% goal/2: 150 of 4064 positives and 1250 of 292608 negatives, seed 0, bias level 1
goal(_,V2) :- V2 = 0, true_cell(_,V4,V3), successor(V4,V3).
goal(_,V2) :- V2 = 0, V3 = 3, index(V4), true_cell(V3,_,V4).
