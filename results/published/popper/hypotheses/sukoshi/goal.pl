% goal/2: 148 of 148 positives and 148 of 148 negatives, seed 0, bias level 1
goal(_,V2) :- V2 = 0, V5 = b, true_cell(_,_,V5).
