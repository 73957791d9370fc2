next_blackScore(A) :- does(white,cooperate), does(_,defect), true_blackScore(B), succ_5_times(B,A).
next_blackScore(A) :- does(black,cooperate), does(_,defect), true_blackScore(A).
next_blackScore(A) :- does(_,_), true_blackScore(B), succ(B,A), not does(_,cooperate).
next_blackScore(A) :- does(_,_), true_blackScore(B), succ_3_times(B,A), not does(_,defect).
next_maxRounds(20).
next_rounds(A) :- true_rounds(B), succ(B,A).
next_whiteScore(A) :- does(white,cooperate), does(_,defect), true_whiteScore(A).
next_whiteScore(A) :- does(black,cooperate), does(_,defect), true_whiteScore(B), succ_5_times(B,A).
next_whiteScore(A) :- does(_,_), true_whiteScore(B), succ(B,A), not does(_,cooperate).
next_whiteScore(A) :- does(_,_), true_whiteScore(B), succ_3_times(B,A), not does(_,defect).
succ_5_times(A,B) :- succ(A,C), succ(C,D), succ(D,E), succ(E,F), succ(F,B).
succ_3_times(A,B) :- succ(A,C), succ(C,D), succ(D,B).
