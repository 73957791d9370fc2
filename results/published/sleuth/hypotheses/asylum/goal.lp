goal(A,B) :- true_strength(A,C), scoremap(C,B).
