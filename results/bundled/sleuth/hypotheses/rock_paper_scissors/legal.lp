legal(A,B) :- type_agent(A), type_action(B).
