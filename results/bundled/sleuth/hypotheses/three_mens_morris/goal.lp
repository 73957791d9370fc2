goal(A,50) :- type_agent(A), not line_of_3(_).
goal(A,0) :- true_control(A), line_of_3(_).
goal(A,100) :- line_of_3(A).
line_of_3(A) :- true_cell(B,C,A), true_cell(D,C,A), true_cell(E,C,A), one_fewer(B,D), one_fewer(D,E).
line_of_3(A) :- true_cell(B,C,A), true_cell(B,D,A), true_cell(B,E,A), one_fewer(C,D), one_fewer(D,E).
line_of_3(A) :- true_cell(B,C,A), true_cell(D,E,A), true_cell(F,G,A), one_fewer(B,D), one_fewer(D,F), one_fewer(C,E), one_fewer(E,G).
line_of_3(A) :- true_cell(B,C,A), true_cell(D,E,A), true_cell(F,G,A), one_fewer(B,D), one_fewer(D,F), one_fewer(G,E), one_fewer(E,C).
