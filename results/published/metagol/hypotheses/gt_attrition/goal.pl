% goal/2: 24 of 24 positives and 300 of 480 negatives, seed 0, bias level 0
goal(_,0) :- true_claim_made_by(_).
goal(B,C) :- true_gameOver, true_score(B,C).
