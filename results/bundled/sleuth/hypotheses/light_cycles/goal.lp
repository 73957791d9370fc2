goal(A,50) :- type_agent(A), not true_crashed(_).
goal(A,50) :- type_agent(A), not true_cycle(_,_,_).
goal(A,0) :- true_crashed(A), true_cycle(_,_,_).
goal(A,100) :- type_agent(A), true_crashed(_), not true_crashed(A).
