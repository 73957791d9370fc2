legal_a(A,B) :- type_agent(A), type_index(B).
legal_b(A,B) :- type_agent(A), type_index(B).
legal_c(A,B) :- type_agent(A), type_index(B).
