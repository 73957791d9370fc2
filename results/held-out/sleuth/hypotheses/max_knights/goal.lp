goal(A,B) :- type_agent(A), true_points(B).
