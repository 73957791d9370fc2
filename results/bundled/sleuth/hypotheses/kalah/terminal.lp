terminal :- true_seeds(A,B), true_seeds(C,B), true_seeds(D,B), first_house(D), follows(E,A,C), follows(E,D,A), not succ(_,B).
