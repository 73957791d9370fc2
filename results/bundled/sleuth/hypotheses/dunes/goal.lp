goal(A,50) :- type_agent(A), true_height(d,1).
goal(A,100) :- type_agent(A), true_height(d,0).
goal(A,0) :- type_agent(A), true_height(B,C), ruin(B), not at_most(C,1).
