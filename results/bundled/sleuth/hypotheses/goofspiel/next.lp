next_holds(A,B) :- true_holds(A,B), not does_bid(A,B).
next_prize(A) :- true_prize(B), dealt_before(B,A).
next_score(A,B) :- does_bid(A,C), does_bid(_,D), true_prize(E), true_score(A,F), outranks(C,D), sum(F,E,B).
next_score(A,B) :- true_score(A,B), not changes(A).
changes(A) :- does_bid(A,B), does_bid(_,C), true_prize(D), true_score(A,E), outranks(B,C), sum(E,D,_).
