goal(A,B) :- true_captureCount(A,C), scoreMap(C,B).
