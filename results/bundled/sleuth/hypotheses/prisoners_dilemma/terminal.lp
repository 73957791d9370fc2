terminal :- true_round(10).
