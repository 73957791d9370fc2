goal(A,B) :- type_agent(A), true_moveCount(C), scoreMap(C,B).
