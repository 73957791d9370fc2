legal(A,noop) :- type_agent(A), not true_control(A).
legal(A,B) :- type_action(B), true_control(A), B != noop.
