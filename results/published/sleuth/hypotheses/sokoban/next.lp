next_at(A,B,C) :- does(_,up), true_at(A,D,x), true_at(A,E,C), succ(E,B), succ(D,E).
next_at(A,B,x) :- does(_,up), true_at(A,C,x), succ(C,B).
next_at(A,B,C) :- does(_,right), true_at(D,B,x), true_at(E,B,C), succ(D,E), succ_2_times(D,A).
next_at(A,B,x) :- does(_,right), true_at(C,B,x), succ(C,A).
next_at(A,B,C) :- does(_,noop), true_at(A,B,C).
next_at(A,B,C) :- does(_,left), true_at(D,B,x), true_at(E,B,C), succ(A,E), succ(E,D).
next_at(A,B,x) :- does(_,left), true_at(C,B,x), succ(A,C).
next_at(A,B,C) :- does(_,down), true_at(A,D,x), true_at(A,E,C), succ(B,E), succ(E,D).
next_at(A,B,C) :- does(D,down), true_at(A,E,C), controls(D,C), succ(B,E).
next_at(A,B,C) :- does(_,_), true_at(A,B,C), not player_obj(C), not changes(A,B).
next_target(A,B) :- true_target(A,B).
succ_2_times(A,B) :- succ(A,C), succ(C,B).
changes(A,B) :- does(_,right), true_at(C,B,x), true_at(D,B,_), succ(C,D), succ_2_times(C,A).
changes(A,B) :- does(_,up), true_at(A,C,x), true_at(A,D,_), succ(D,B), succ(C,D).
changes(A,B) :- does(C,down), true_at(A,D,E), controls(C,E), succ(B,D).
changes(A,B) :- does(_,right), true_at(C,B,x), succ(C,A).
changes(A,B) :- does(_,left), true_at(C,B,x), succ(A,C).
changes(A,B) :- does(_,up), true_at(A,C,x), succ(C,B).
