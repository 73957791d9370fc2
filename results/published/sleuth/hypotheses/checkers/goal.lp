goal(A,B) :- true_capturecount(A,C), scoremap(C,B).
