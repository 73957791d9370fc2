goal(A,100) :- type_agent(A), not true_at(_,west).
goal(A,50) :- type_agent(A), true_at(_,west), not condition.
goal(A,0) :- type_agent(A), true_at(B,west), knight(B).
condition :- true_at(A,west), knight(A).
