% next_claim_made_by/1: 6 of 6 positives and 26 of 26 negatives, seed 0, bias level 0
next_claim_made_by(B) :- does(B,lay_claim).
% next_control/1: 16 of 16 positives and 16 of 16 negatives, seed 0, bias level 0
next_control(B) :- type_agent(B), \+ true_control(B).
% next_gameOver/0: 5 of 5 positives and 11 of 11 negatives, seed 0, bias level 0
next_gameOver :- does(_,end_game).
% next_score/2: 22 of 22 positives and 306 of 650 negatives, seed 0, bias level 3
next_score(B,C) :- does(_,end_game), true_score(B,C), type_agent(B), \+ true_claim_made_by(B).
next_score(B,C) :- does(_,lay_claim), true_claim_made_by(B), true_score(B,C).
next_score(B,95) :- does(_,end_game), true_claim_made_by(B), true_score(B,70).
next_score(B,C) :- does(B,lay_claim), true_score(B,D), succ(C,D).
next_score(B,90) :- does(_,end_game), true_claim_made_by(B), true_score(B,65).
next_score(B,80) :- true_score(B,55).
