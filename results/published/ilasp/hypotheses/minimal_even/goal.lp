% goal/2: 8 of 28 positives and 100 of 434 negatives, seed 0, bias level 0
goal(player,10) :- true_chosen(V0), even(V0).
