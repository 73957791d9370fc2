terminal :- true_evicted(_,2).
terminal :- true_step(40).
