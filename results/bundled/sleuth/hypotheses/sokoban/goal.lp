goal(A,0) :- type_agent(A), not true_crate(4,4), not true_crate(1,_).
goal(A,50) :- type_agent(A), true_crate(4,4), true_crate(2,_).
goal(A,100) :- type_agent(A), true_crate(4,4), true_crate(1,_).
goal(A,50) :- type_agent(A), true_crate(1,_), not true_crate(4,4).
