% next_value/1: 8 of 8 positives and 46 of 46 negatives, seed 0, bias level 0
next_value(5) :- does(player,pressButton).
next_value(B) :- does(player,noop), true_value(C), succ(B,C).
