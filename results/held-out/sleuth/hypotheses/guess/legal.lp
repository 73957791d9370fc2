legal(A,wait) :- type_agent(A), not true_control(A).
legal(guesser,A) :- true_control(guesser), true_possible(A).
legal(chooser,higher) :- true_guess(A), true_possible(B), succ(A,B).
legal(chooser,lower) :- true_guess(A), true_possible(B), succ(B,A).
