goal(A,0) :- type_agent(A).
