legal(A,wait) :- type_agent(A).
legal(A,B) :- type_agent(A), type_action(B), not true_logs(0).
