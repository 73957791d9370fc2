terminal :- true_step(16).
