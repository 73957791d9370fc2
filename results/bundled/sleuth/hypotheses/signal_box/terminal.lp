terminal :- true(white), true(green).
terminal :- true_step(16).
