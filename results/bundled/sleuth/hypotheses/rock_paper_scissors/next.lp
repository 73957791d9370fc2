next_score(A,B) :- does(A,C), does(_,D), true_score(A,E), beats(C,D), succ(E,B).
next_score(A,B) :- true_score(A,B), not changes(A).
next_step(A) :- true_step(B), succ(B,A).
changes(A) :- does(A,B), does(_,C), true_score(A,D), beats(B,C), succ(D,_).
