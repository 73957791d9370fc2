legal_do(A,B) :- type_agent(A), type_do(B).
