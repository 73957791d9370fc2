goal(A,0) :- type_agent(A), true_claim_made_by(_).
goal(A,B) :- true_gameOver, true_score(A,B).
