terminal :- true_crashed(_).
