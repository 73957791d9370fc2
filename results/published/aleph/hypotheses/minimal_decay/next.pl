% next_value/1: 8 of 8 positives and 46 of 46 negatives, seed 0, bias level 0
next_value(B) :- B = 5, does(_,pressButton).
next_value(B) :- does(_,noop), true_value(D), succ(B,D).
