goal(A,100) :- type_agent(A), not condition.
goal(A,0) :- type_agent(A), true_cell(B,_,C), not true_cell(B,C,_).
condition :- true_cell(A,_,B), not true_cell(A,B,_).
