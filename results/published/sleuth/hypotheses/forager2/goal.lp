goal(A,B) :- type_agent(A), true_score(B).
