goal(A,B) :- true_coins(A,C), percent(C,B).
