next_control(A) :- does(A,_).
next_crab(A,B,C) :- does_scuttle(C,_,_,A,B).
next_crab(A,B,C) :- true_crab(A,B,C), not does_scuttle(_,_,_,A,B), not does_scuttle(_,A,B,_,_).
next_evicted(A,B) :- does(A,_), true_evicted(A,B).
next_evicted(A,B) :- does_scuttle(A,_,_,C,D), true_crab(C,D,_), true_evicted(A,E), one_more(E,B).
next_evicted(A,B) :- does_scuttle(_,_,_,C,D), true_evicted(A,B), not true_crab(C,D,_).
next_shell(A,B,C) :- does_scuttle(_,D,E,A,B), true_shell(D,E,C), not true_shell(A,B,_).
next_shell(A,B,C) :- does_scuttle(_,_,_,D,E), true_shell(A,B,C), true_shell(D,E,_).
next_shell(A,B,C) :- true_shell(A,B,C), not does_scuttle(_,A,B,_,_).
next_step(A) :- true_step(B), succ(B,A).
