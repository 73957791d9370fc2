legal(A,noop) :- type_agent(A), not true_claimant(A), not true_claimed(_).
legal(A,noop) :- true_claimant(A), true_claimed(_).
legal(A,concede) :- type_agent(A), true_claimed(_), not true_claimant(A).
legal(A,B) :- type_action(B), true_claimed(_), true_seal(A), B != noop, not true_claimant(A).
legal_claim(A,B) :- type_heirloom(B), true_claimant(A), not true_claimed(_), not true_owns(_,B).
