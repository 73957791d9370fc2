goal(A,50) :- type_agent(A), not line_of_2(x), not line_of_2(o).
goal(A,100) :- true_control(A), line_of_2(B), B != b.
goal(A,0) :- type_agent(A), line_of_2(B), B != b, not true_control(A).
line_of_2(A) :- true_cell(B,C,A), true_cell(D,C,A), succ(B,D).
line_of_2(A) :- true_cell(B,C,A), true_cell(B,D,A), succ(C,D).
