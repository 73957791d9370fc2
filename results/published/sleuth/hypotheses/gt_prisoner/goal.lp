goal(black,A) :- true_blackScore(A).
goal(white,A) :- true_whiteScore(A).
