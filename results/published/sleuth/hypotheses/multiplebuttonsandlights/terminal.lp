terminal :- true_step(7).
