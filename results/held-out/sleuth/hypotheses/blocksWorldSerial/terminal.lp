terminal :- true_step2(4).
