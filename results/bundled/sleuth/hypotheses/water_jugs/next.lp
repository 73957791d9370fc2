next_holds(A,0) :- does_pour(_,A,large).
next_holds(A,0) :- does_pour(_,A,B), true_holds(A,C), true_holds(B,D), add(C,C,E), add(D,E,_).
next_holds(A,B) :- does_pour(_,A,C), true_holds(D,3), add(B,E,5), capacity(C,E), D != A, D != C.
next_holds(A,B) :- does_pour(_,A,C), true_holds(D,2), add(B,E,6), capacity(C,E), D != A, D != C.
next_holds(A,B) :- does_pour(_,A,C), true_holds(D,1), add(B,E,7), capacity(C,E), D != A, D != C.
next_holds(large,A) :- does_pour(_,large,B), true_holds(C,0), capacity(C,A), C != B.
next_holds(medium,5) :- does_pour(_,_,medium), not true_holds(_,0).
next_holds(A,B) :- does_pour(_,C,A), true_holds(A,D), true_holds(C,E), add(E,D,B), at_most(B,F), capacity(A,F).
next_holds(A,B) :- does_pour(_,C,A), true_holds(C,D), at_most(B,D), capacity(A,B).
next_holds(A,B) :- true_holds(A,B), not does_pour(_,_,A), not does_pour(_,A,_).
next_step(A) :- true_step(B), tick(B,A).
