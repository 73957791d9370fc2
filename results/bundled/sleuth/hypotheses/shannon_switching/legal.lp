legal(A,B) :- type_agent(A), type_action(B), not true_control(A).
legal_delete(cut,A,B) :- true_control(cut), true_loose(A,B).
legal_secure(short,A,B) :- true_control(short), true_loose(A,B).
