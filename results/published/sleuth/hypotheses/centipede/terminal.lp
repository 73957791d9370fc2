terminal :- true_at(_,1,c).
terminal :- not true_dir(_,_).
