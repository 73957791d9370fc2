terminal :- true_step(31).
