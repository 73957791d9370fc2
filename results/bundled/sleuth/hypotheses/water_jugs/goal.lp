goal(A,0) :- type_agent(A), not true_holds(_,4).
goal(A,50) :- type_agent(A), true_holds(_,4), true_holds(_,1).
goal(A,100) :- type_agent(A), true_holds(_,4), true_holds(_,0).
