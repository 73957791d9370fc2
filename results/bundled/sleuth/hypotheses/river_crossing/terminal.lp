terminal :- not true_at(_,west).
terminal :- true_step(60).
