goal(A,100) :- type_agent(A), not exception(A).
goal(A,0) :- condition(A).
exception(A) :- type_agent(A), true_cell(B,C), adjacent(B,D), not true_cell(D,A), not role(C).
condition(A) :- type_agent(A), true_cell(B,C), adjacent(B,D), not true_cell(D,A), not role(C).
