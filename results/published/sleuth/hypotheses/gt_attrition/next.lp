next_claim_made_by(A) :- does(A,lay_claim).
next_control(A) :- type_agent(A), not true_control(A).
next_gameOver :- does(_,end_game).
next_score(A,B) :- does(_,_), true_score(A,B), not does(A,lay_claim), not exception(A).
next_score(A,B) :- true_claim_made_by(A), true_score(A,C), next_gameOver, succ_5_times(C,B).
next_score(A,B) :- true_score(A,C), succ(B,C), next_claim_made_by(A).
exception(A) :- true_claim_made_by(A), next_gameOver.
succ_5_times(A,B) :- succ(A,C), succ(C,D), succ(D,E), succ(E,F), succ(F,B).
