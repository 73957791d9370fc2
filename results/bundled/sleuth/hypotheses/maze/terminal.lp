terminal :- true(_), true_at(5,5).
terminal :- true_step(60).
