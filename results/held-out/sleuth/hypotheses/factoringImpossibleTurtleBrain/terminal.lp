terminal :- true_step(84).
