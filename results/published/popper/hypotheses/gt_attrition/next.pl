% next_claim_made_by/1: 6 of 6 positives and 26 of 26 negatives, seed 0, bias level 0
next_claim_made_by(V1) :- does(V1,V2), V2 = lay_claim.
% next_control/1: 16 of 16 positives and 16 of 16 negatives, seed 0, bias level 0
next_control(V1) :- opponent(V1,V2), true_control(V2).
% next_gameOver/0: 5 of 5 positives and 11 of 11 negatives, seed 0, bias level 0
next_gameOver :- V2 = end_game, does(_,V2).
% next_score/2: 22 of 22 positives and 650 of 650 negatives, seed 0, bias level 1
next_score(V1,V2) :- V2 = 80, true_score(V1,V3), V3 = 55.
next_score(V1,V2) :- succ(V2,V4), true_score(V1,V4), does(V1,V3), V3 = lay_claim.
next_score(V1,V2) :- type_agent(V1), \+ true_claim_made_by(V1), V4 = end_game, does(V3,V4), true_score(V3,V2).
next_score(V1,V2) :- type_agent(V1), \+ true_control(V1), true_score(V1,V2), V4 = lay_claim, does(_,V4).
next_score(V1,V2) :- V2 = 95, true_score(V1,V3), V3 = 70, V4 = end_game, type_agent(V1), type_action(V4), \+ does(V1,V4), does(_,V4).
next_score(V1,V2) :- V2 = 90, true_score(V1,V3), V3 = 65, V4 = end_game, type_agent(V1), type_action(V4), \+ does(V1,V4), does(_,V4).
