next_on(A,B) :- does_move(_,A,B), not true_on(_,B).
next_on(A,B) :- does_move(_,A,C), true_on(B,C), not true_on(_,B).
next_on(A,B) :- does_move(_,A,C), true_on(B,D), true_on(E,C), true_on(_,E), smaller(A,B), smaller(B,D), not true_on(_,B).
next_on(A,B) :- true_on(A,B), not does_move(_,A,_).
next_step(A) :- true_step(B), tick(B,A).
