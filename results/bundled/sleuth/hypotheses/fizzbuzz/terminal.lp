terminal :- true_count(31).
