goal(A,B) :- true_coins(A,C), reward(C,B), not condition(A), not exception_2(A).
goal(A,0) :- true_coins(B,C), true_owes(A,B), true_owes(A,D), true_owes(B,A), one_more_2_times(_,C), D != B, not true_owes(D,B).
goal(A,0) :- true_owes(A,_), not exception_3(A).
goal(A,0) :- true_owes(A,B), not true_owes(B,_).
goal(A,0) :- condition_2(A).
exception(A) :- true_owes(B,A), true_owes(_,B).
one_more_2_times(A,B) :- one_more(A,C), one_more(C,B).
condition(A) :- true_owes(A,_), not exception(A).
condition(A) :- true_owes(A,B), not true_owes(B,_).
condition(A) :- true_coins(B,C), true_owes(A,B), true_owes(A,D), true_owes(B,A), one_more_2_times(_,C), D != B, not true_owes(D,B).
exception_2(A) :- true_owes(A,smith), true_owes(A,draper), true_step(24).
exception_3(A) :- true_owes(B,A), true_owes(_,B).
condition_2(A) :- true_owes(A,smith), true_owes(A,draper), true_step(24).
