terminal :- true_position(_,15,4).
terminal :- true_position(_,A,_), true_round(B), smallerThan(A,B).
