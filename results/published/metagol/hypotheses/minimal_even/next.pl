% next_chosen/1: 100 of 191 positives and 300 of 667 negatives, seed 0, bias level 0
next_chosen(B) :- true_chosen(B).
next_chosen(B) :- does_choose(player,B).
