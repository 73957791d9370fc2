next_control(A) :- type_agent(A), not true_control(A).
next_guess(A) :- does(_,A), true_possible(A).
next_possible(A) :- does(_,lower), true_guess(B), true_possible(A), greater(B,A).
next_possible(A) :- does(_,higher), true_guess(B), true_possible(A), greater(A,B).
next_possible(A) :- true_possible(A), not true_guess(_).
next_step(A) :- true_step(B), succ(B,A).
