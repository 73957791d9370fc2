goal(A,0) :- type_agent(A), not has_other_value(_).
goal(A,100) :- type_agent(A), true_on(4,3), true_on(3,4).
has_other_value(A) :- type_agent(A), true_on(4,3), true_on(3,4).
