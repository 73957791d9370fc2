next_blackPayoff(A) :- does(_,continue), true_whitePayoff(B), succ_2_times(B,A).
next_blackPayoff(A) :- true_blackPayoff(A), next_gameOver.
next_control(A) :- type_agent(A), not true_control(A).
next_gameOver :- does(_,finish).
next_whitePayoff(A) :- does(_,finish), true_whitePayoff(A).
next_whitePayoff(A) :- does(_,continue), true_blackPayoff(A).
succ_2_times(A,B) :- succ(A,C), succ(C,B).
