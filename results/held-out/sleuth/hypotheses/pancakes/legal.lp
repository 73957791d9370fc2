legal_flip(A,B) :- type_agent(A), type_pancake(B).
