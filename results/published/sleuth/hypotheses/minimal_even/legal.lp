legal_choose(A,B) :- type_agent(A), type_int(B).
