goal(A,B) :- true_capture(A,C), scoremap(C,B).
