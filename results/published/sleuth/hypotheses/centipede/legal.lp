legal(A,right) :- type_agent(A), not true_at(8,_,x).
legal(A,noop) :- type_agent(A).
legal(A,left) :- type_agent(A), not true_at(1,_,x).
legal(A,fire) :- type_agent(A), not true_at(_,_,o).
