goal(A,0) :- type_agent(A), not true_control(A), not exception.
goal(A,100) :- true_control(A), not exception.
goal(guesser,0) :- true_possible(A), true_possible(B), succ(A,B).
goal(chooser,100) :- true_possible(A), true_possible(B), succ(A,B).
exception :- true_possible(A), true_possible(B), succ(A,B).
