% goal/2: 24 of 24 positives and 480 of 480 negatives, seed 0, bias level 0
goal(V1,V2) :- true_score(V1,V2), true_gameOver.
goal(_,V2) :- V2 = 0, true_claim_made_by(_).
