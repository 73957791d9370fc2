terminal :- true_step(50).
