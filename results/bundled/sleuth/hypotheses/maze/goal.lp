goal(A,0) :- type_agent(A), not true(_).
goal(A,50) :- type_agent(A), true(_), not condition.
goal(A,100) :- type_agent(A), true(_), true_at(5,5).
condition :- true(_), true_at(5,5).
