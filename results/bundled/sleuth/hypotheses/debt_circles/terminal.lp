terminal :- true_step(24).
