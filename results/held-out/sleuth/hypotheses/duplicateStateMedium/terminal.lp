terminal :- true_depth(level10).
