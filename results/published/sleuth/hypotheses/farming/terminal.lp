terminal :- true_step(80).
