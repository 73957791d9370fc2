terminal :- true_holds(medium,A), true_holds(large,A).
terminal :- true_step(40).
