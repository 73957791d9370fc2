goal(A,B) :- true_coins(A,B).
