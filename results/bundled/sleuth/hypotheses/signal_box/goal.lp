goal(A,0) :- type_agent(A), not true(white).
goal(A,50) :- type_agent(A), true(white), not true(green).
goal(A,100) :- type_agent(A), true(white), true(green).
