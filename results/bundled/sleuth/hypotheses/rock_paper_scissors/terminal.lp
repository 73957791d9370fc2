terminal :- true_step(3).
