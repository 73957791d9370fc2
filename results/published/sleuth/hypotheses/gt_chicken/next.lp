next_blackScore(A) :- does(white,swerve), does(_,straight), true_blackScore(B), succ_5_times(B,A).
next_blackScore(A) :- does(black,swerve), does(_,straight), true_blackScore(B), succ_3_times(B,A).
next_blackScore(A) :- does(_,_), true_blackScore(A), not does(_,swerve).
next_blackScore(A) :- does(_,_), true_blackScore(B), succ_4_times(B,A), not does(_,straight).
next_rounds(A) :- true_rounds(B), succ(B,A).
next_whiteScore(A) :- does(white,swerve), does(_,straight), true_whiteScore(B), succ_3_times(B,A).
next_whiteScore(A) :- does(black,swerve), does(_,straight), true_whiteScore(B), succ_5_times(B,A).
next_whiteScore(A) :- does(_,_), true_whiteScore(A), not does(_,swerve).
next_whiteScore(A) :- does(_,_), true_whiteScore(B), succ_4_times(B,A), not does(_,straight).
succ_5_times(A,B) :- succ(A,C), succ(C,D), succ(D,E), succ(E,F), succ(F,B).
succ_3_times(A,B) :- succ(A,C), succ(C,D), succ(D,B).
succ_4_times(A,B) :- succ(A,C), succ(C,D), succ(D,E), succ(E,B).
