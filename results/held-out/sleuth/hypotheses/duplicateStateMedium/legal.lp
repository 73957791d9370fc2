legal_move(A,B) :- type_agent(A), type_direction(B).
