goal(A,50) :- type_agent(A), not true_cell(_,3,whitepawn), not true_step(26).
goal(A,100) :- type_agent(A), true_cell(_,6,_), not true_control(A), not condition.
goal(A,0) :- true_cell(_,6,_), true_control(A), not condition.
goal(A,50) :- type_agent(A), true_cell(_,5,whitedisk).
goal(A,50) :- type_agent(A), true_cell(_,2,whitechecker).
condition :- not true_cell(_,3,whitepawn), not true_step(26).
condition :- true_cell(_,5,whitedisk).
