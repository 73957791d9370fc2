goal(A,40) :- type_agent(A), not true_owns(A,_).
goal(A,B) :- true_coins(A,C), true_owns(A,vase), true_owns(A,clock), percent(D,B), succ(C,E), succ(E,F), succ_5_times(F,D), not true_owns(A,painting).
goal(A,B) :- true_coins(A,C), true_owns(A,D), add(C,E,F), percent(F,B), worth(D,E), not exception(A).
goal(A,B) :- true_coins(A,C), add(8,C,D), percent(E,B), succ(D,E), condition(A), not true_owns(A,vase).
goal(A,B) :- true_coins(C,D), true_owns(C,vase), percent(E,B), succ_3_times(F,E), succ_5_times(D,F), condition(A), not true_owns(A,clock).
goal(A,B) :- true_owns(A,vase), true_owns(A,painting), true_owns(A,clock), percent(C,B), succ_3_times(C,_), not exception_2(A,B).
succ_5_times(A,B) :- succ(A,C), succ(C,D), succ(D,E), succ(E,F), succ(F,B).
exception(A) :- true_owns(A,B), true_owns(A,C), C != B.
condition(A) :- true_owns(A,B), true_owns(A,C), C != B.
succ_3_times(A,B) :- succ(A,C), succ(C,D), succ(D,B).
exception_3(bob,75).
exception_2(A,B) :- type_agent(A), true_coins(_,C), add(D,E,F), percent(E,B), succ(D,C), F != 15, not exception_3(A,B).
