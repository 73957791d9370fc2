next_control(A) :- does(A,_).
next_height(A,B,C) :- does_dig(_,A,B), true_height(A,B,D), one_lower(D,C).
next_height(A,B,C) :- true_height(A,B,C), not does_dig(_,A,B).
