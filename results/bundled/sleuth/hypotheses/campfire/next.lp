next_heat(A) :- does(_,wait), true_heat(B), cools(B,A).
next_heat(5) :- does(_,stoke).
next_hour(A) :- true_hour(B), tick(B,A).
next_logs(A) :- does(_,wait), true_logs(A).
next_logs(A) :- does(_,stoke), true_logs(B), one_fewer(B,A).
