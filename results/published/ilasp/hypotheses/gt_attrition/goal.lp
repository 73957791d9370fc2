% goal/2: 8 of 24 positives and 100 of 480 negatives, seed 0, bias level 0
goal(V0,V1) :- true_gameOver, true_score(V0,V1).
goal(V0,0) :- true_claim_made_by(V1), type_agent(V0).
