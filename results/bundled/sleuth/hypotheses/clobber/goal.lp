goal(A,100) :- type_agent(A), not true_control(A), not condition.
goal(A,50) :- type_agent(A), true_cell(B,C,white), true_cell(D,E,black), adjacent(D,E,B,C).
goal(A,0) :- true_control(A), not condition.
condition :- true_cell(A,B,white), true_cell(C,D,black), adjacent(C,D,A,B).
