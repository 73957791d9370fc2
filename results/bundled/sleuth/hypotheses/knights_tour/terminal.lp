terminal :- true_knight(A,B), true_visited(C,D), true_visited(C,E), one_apart(B,D), two_apart(D,E), two_apart(C,A).
terminal :- true_knight(A,B), true_visited(C,D), true_visited(E,F), corner(A,_), one_apart(A,C), one_apart(B,F), two_apart(D,B), two_apart(A,E).
