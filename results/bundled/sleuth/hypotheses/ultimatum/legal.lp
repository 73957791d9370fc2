legal(A,B) :- type_agent(A), type_action(B), true_offered(_), B != noop, not true_proposer(A).
legal(A,noop) :- true_offered(_), true_proposer(A).
legal(A,noop) :- type_agent(A), legal_offer(_,_), not true_proposer(A).
legal_offer(A,B) :- true_proposer(A), input_offer(_,B), not true_offered(_).
