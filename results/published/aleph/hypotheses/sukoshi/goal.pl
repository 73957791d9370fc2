% goal/2: 60 of 148 positives and 148 of 148 negatives, seed 0, bias level 2
goal(_,C) :- C = 0, true_cell(_,_,b).
