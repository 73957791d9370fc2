terminal :- true_rounds(10).
