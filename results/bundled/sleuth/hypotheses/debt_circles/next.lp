next_coins(A,B) :- does(A,_), true_coins(A,B), not does_borrow(_,A), not does_repay(_,A).
next_coins(A,B) :- does_borrow(A,_), true_coins(A,C), one_more(C,B).
next_coins(A,B) :- does_borrow(_,A), true_coins(A,C), one_more(B,C).
next_coins(A,B) :- does_repay(A,_), true_coins(A,C), one_more(B,C).
next_coins(A,B) :- does_repay(_,A), true_coins(A,C), one_more(C,B).
next_control(A) :- true_control(B), precedes(B,A).
next_owes(A,B) :- does_borrow(A,B).
next_owes(A,B) :- true_owes(A,B), not exception(A,B).
next_step(A) :- true_step(B), succ(B,A).
exception(A,B) :- does_repay(A,B).
exception(A,B) :- true_owes(B,C), true_owes(D,A), true_owes(_,D), true_owes(C,_).
