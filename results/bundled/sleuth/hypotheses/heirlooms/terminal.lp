terminal :- not exception.
exception :- heirloom(A), not true_owns(_,A).
