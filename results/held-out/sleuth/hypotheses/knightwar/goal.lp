goal(A,B) :- true_score(A,B).
