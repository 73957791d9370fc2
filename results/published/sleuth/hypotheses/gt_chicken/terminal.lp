terminal :- true_rounds(20).
