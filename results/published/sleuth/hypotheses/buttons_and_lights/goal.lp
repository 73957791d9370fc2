goal(A,0) :- type_agent(A), not condition.
goal(A,100) :- type_agent(A), true(q), true(p), true(7).
condition :- true(q), true(p), true(7).
