% next_chosen/1: 8 of 191 positives and 100 of 667 negatives, seed 0, bias level 0
next_chosen(V0) :- does_choose(player,V0).
next_chosen(V0) :- true_chosen(V0).
