legal_strike(A,B) :- type_agent(A), type_target(B), not true_echo(A,B).
