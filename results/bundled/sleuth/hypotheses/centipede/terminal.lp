terminal :- true(_).
terminal :- true_coins(_,A), succ(A,B), not succ_5_times(B,_).
succ_5_times(A,B) :- succ(A,C), succ(C,D), succ(D,E), succ(E,F), succ(F,B).
