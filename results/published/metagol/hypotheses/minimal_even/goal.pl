% goal/2: 28 of 28 positives and 300 of 434 negatives, seed 0, bias level 0
goal(player,10) :- true_chosen(B), even(B).
