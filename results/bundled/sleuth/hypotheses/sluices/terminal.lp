terminal :- true_crop(_,rotten).
terminal :- true_day(6).
