% goal/2: 28 of 28 positives and 434 of 434 negatives, seed 0, bias level 1
goal(_,V2) :- V2 = 10, true_chosen(V3), even(V3).
