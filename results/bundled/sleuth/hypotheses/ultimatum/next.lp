next_coins(A,B) :- does(A,accept), true_coins(A,C), true_offered(D), add(C,D,B).
next_coins(A,B) :- does(_,accept), true_coins(A,C), true_offered(D), true_proposer(A), add(B,D,E), add(E,F,20), split(C,F).
next_coins(A,B) :- true_coins(A,B), not does(_,accept).
next_offered(A) :- does_offer(_,A).
next_proposer(bob) :- not does(bob,noop).
next_proposer(A) :- does_offer(A,_).
