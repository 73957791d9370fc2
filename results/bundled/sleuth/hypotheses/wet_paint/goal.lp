goal(A,30) :- type_agent(A), not condition(_).
goal(A,100) :- true_cell(B,C,D), true_cell(E,F,D), true_cell(E,C,D), true_cell(B,F,D), index_succ(C,F), index_succ(B,E), wants(A,D).
goal(A,0) :- type_agent(A), condition(B), B != A.
condition(A) :- true_cell(B,C,D), true_cell(E,F,D), true_cell(E,C,D), true_cell(B,F,D), index_succ(C,F), index_succ(B,E), wants(A,D).
