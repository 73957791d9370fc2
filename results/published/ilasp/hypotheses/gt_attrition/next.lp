% next_claim_made_by/1: 6 of 6 positives and 26 of 26 negatives, seed 0, bias level 0
next_claim_made_by(V0) :- does(V0,lay_claim).
% next_control/1: 8 of 16 positives and 16 of 16 negatives, seed 0, bias level 0
next_control(V0) :- not true_control(V0), type_agent(V0).
% next_gameOver/0: 5 of 5 positives and 11 of 11 negatives, seed 0, bias level 0
next_gameOver :- does(V0,end_game).
% next_score/2: 8 of 22 positives and 108 of 650 negatives, seed 0, bias level 2
next_score(V0,80) :- does(white,end_game), type_agent(V0).
next_score(V0,75) :- true_claim_made_by(V0), true_score(V0,75).
next_score(V0,65) :- true_control(V0), true_score(V0,70).
next_score(black,60) :- true_score(V0,55).
next_score(white,70) :- not true_control(white).
