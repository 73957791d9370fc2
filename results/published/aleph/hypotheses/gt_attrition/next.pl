% next_claim_made_by/1: 6 of 6 positives and 26 of 26 negatives, seed 0, bias level 0
next_claim_made_by(B) :- does(B,lay_claim).
% next_control/1: 16 of 16 positives and 16 of 16 negatives, seed 0, bias level 0
next_control(B) :- opponent(B,C), true_control(C).
% next_gameOver/0: 5 of 5 positives and 11 of 11 negatives, seed 0, bias level 0
next_gameOver :- does(_,end_game).
% next_score/2: 22 of 22 positives and 200 of 650 negatives, seed 0, bias level 0
next_score(_,C) :- true_score(white,C), true_score(_,80).
next_score(_,C) :- does(black,lay_claim), true_score(white,C).
next_score(B,C) :- does(B,end_game), true_score(B,C).
next_score(B,C) :- does(white,lay_claim), true_score(B,C), B = black.
next_score(B,C) :- does(B,lay_claim), true_score(B,D), succ(C,D).
next_score(B,C) :- C = 90, does(B,noop), true_score(B,65).
