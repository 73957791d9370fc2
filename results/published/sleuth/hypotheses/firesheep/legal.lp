legal(A,B) :- type_agent(A), type_action(B).
legal_burn(A,B) :- type_agent(A), true_at(B,_,_), not true_forced(A).
legal_force_noop(A,B) :- type_agent(B), true_has_force_noop(A), B != A.
legal_freeze(A,B) :- type_agent(A), true_at(B,_,_), not true_forced(A).
legal_kill(A,B) :- type_index(B), true_has_kill(A), not true_forced(A).
