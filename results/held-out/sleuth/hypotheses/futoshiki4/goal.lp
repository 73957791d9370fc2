goal(A,100) :- type_agent(A), not true_cell(_,_,blank).
goal(A,0) :- type_agent(A), true_cell(_,_,blank).
