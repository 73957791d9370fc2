next_points(A,B) :- does(A,C), does(D,E), true_points(A,F), add(F,G,B), payoff(C,E,G), D != A.
next_round(A) :- true_round(B), tick(B,A).
