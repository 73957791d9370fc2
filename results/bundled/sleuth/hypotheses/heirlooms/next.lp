next_claimant(A) :- type_agent(A), not does(A,noop).
next_claimed(A) :- does_claim(_,A).
next_owns(A,B) :- does(_,concede), true_claimant(A), true_claimed(B).
next_owns(A,B) :- true_claimed(B), true_seal(A), not does(A,concede).
next_owns(A,B) :- true_owns(A,B).
next_seal(A) :- does(_,seize), true_claimant(A).
next_seal(A) :- true_seal(A), not does(_,seize).
