next_dials(A,B,C,D) :- does(_,roll), true_dials(D,A,B,C).
next_dials(A,B,C,D) :- does(_,nudge), true_dials(E,B,_,D), true_dials(_,_,C,_), succ(E,A).
next_dials(A,B,C,D) :- does(_,mesh), true_dials(A,E,C,F), add(E,A,B), add(F,C,D).
next_step(A) :- true_step(B), tick(B,A).
