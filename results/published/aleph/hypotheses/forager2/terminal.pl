% terminal/0: 60 of 60 positives and 203 of 376 negatives, seed 0, bias level 3
terminal :- true_score(3), \+ true_time(0), \+ true_time(1), \+ true_time(2), \+ true_time(3), \+ true_time(4), \+ true_time(5), \+ true_time(6), \+ true_time(7).
terminal :- true_score(6), \+ true_time(0), \+ true_time(1), \+ true_time(2), \+ true_time(3), \+ true_time(4), \+ true_time(5), \+ true_time(6), \+ true_time(9).
terminal :- true_score(5), \+ true_time(0), \+ true_time(1), \+ true_time(2), \+ true_time(3), \+ true_time(4), \+ true_time(5), \+ true_time(6), \+ true_time(7).
terminal :- true_at(4,1,x), true_score(4), \+ true_time(0), \+ true_time(2), \+ true_time(6), \+ true_time(8).
