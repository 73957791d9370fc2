goal(A,10) :- type_agent(A), true_chosen(B), even(B).
