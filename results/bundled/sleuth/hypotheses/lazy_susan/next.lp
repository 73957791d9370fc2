next_ate(A,B) :- does(A,_), does_push(_,forward), does_push(_,back), true_dish(C,B), seat(A,C).
next_ate(A,B) :- true_ate(A,B).
next_ate(A,B) :- true_dish(C,B), seat(A,C), not does_push(_,_).
next_dish(A,B) :- does_push(_,_), true_dish(C,B), forward_of(A,C), not does_push(_,forward).
next_dish(A,B) :- does_push(_,_), true_dish(C,B), forward_of(C,A), not does_push(_,back).
next_dish(A,B) :- true_dish(A,B), not next_ate(_,B), not changes(_).
next_round(A) :- true_round(B), succ(B,A).
changes(A) :- does_push(_,_), true_dish(B,A), forward_of(B,_), not does_push(_,back).
changes(A) :- does_push(_,_), true_dish(B,A), forward_of(_,B), not does_push(_,forward).
