next(A) :- type_prop(A), not does_pass(_,_).
next_coins(A,B) :- does(A,_), does_pass(_,2), true_coins(A,C), succ(C,D), succ_5_times(D,B).
next_coins(A,B) :- does(A,_), does_pass(_,1), true_coins(A,C), succ_3_times(C,B).
next_coins(A,B) :- does_pass(A,C), true_coins(A,D), add(B,C,D).
next_coins(A,B) :- true_coins(A,B), not does_pass(_,_).
next_control(A) :- type_agent(A), not true_control(A).
succ_5_times(A,B) :- succ(A,C), succ(C,D), succ(D,E), succ(E,F), succ(F,B).
succ_3_times(A,B) :- succ(A,C), succ(C,D), succ(D,B).
