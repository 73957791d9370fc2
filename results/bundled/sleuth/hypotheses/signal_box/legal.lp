legal(A,B) :- type_agent(A), type_action(B), B != lever.
legal(A,B) :- type_agent(A), type_action(B), not true(white).
legal(A,B) :- type_agent(A), type_action(B), not true(red).
