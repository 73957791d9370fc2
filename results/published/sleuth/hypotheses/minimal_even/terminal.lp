terminal :- true_chosen(A), even(A).
