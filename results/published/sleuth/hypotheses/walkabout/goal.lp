goal(A,100) :- type_agent(A), not condition.
goal(A,0) :- type_agent(A), true_at(B,C,_), not true_at(B,C,o).
condition :- true_at(A,B,_), not true_at(A,B,o).
