terminal :- true_step(100).
