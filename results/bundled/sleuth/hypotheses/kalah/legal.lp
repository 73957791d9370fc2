legal(A,B) :- type_agent(A), type_action(B), not true_control(A).
legal_sow(A,B) :- true_control(A), house(A,B), not true_seeds(B,0).
