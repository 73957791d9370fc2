terminal :- true_day(12).
terminal :- true_height(d,0).
