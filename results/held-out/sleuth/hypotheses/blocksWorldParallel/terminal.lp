terminal :- true_step(4).
