terminal :- true_step(9).
