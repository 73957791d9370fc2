legal(A,B) :- type_agent(A), type_action(B), not true_rounds(20).
