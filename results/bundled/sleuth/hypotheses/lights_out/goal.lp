goal(A,100) :- type_agent(A), not true_lit(_,_).
goal(A,0) :- type_agent(A), true_lit(_,_).
