legal(A,noop) :- type_agent(A), not true_control(A).
legal(black,A) :- type_action(A), true_offered(_,_), A != noop.
legal_offer(white,A) :- type_index(A), not true_offered(_,_).
