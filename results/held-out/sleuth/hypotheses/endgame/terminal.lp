terminal :- true_cell(_,6,wk).
terminal :- true_step(15).
