terminal :- not true_on(_,middle), not true_on(_,left).
terminal :- true_step(80).
