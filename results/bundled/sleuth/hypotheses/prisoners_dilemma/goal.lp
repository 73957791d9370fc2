goal(A,B) :- true_points(A,C), percent(C,B).
