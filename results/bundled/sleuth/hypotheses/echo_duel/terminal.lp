terminal :- true_lives(_,0).
terminal :- true_round(10).
