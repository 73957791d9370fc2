legal(A,B) :- type_action(B), true_dish(C,_), seat(A,C), not exception(A).
legal_push(A,B) :- type_agent(A), type_push(B).
exception(A) :- true_ate(A,B), true_ate(A,C), C != B.
