% next_value/1: 8 of 8 positives and 46 of 46 negatives, seed 0, bias level 1
next_value(5) :- not does(player,noop).
next_value(V0) :- does(player,noop), succ(V0,V1), true_value(V1).
