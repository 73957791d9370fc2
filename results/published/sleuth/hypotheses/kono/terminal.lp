terminal :- true_step(30).
