goal(A,B) :- true_basket(A,C), reward(C,B).
