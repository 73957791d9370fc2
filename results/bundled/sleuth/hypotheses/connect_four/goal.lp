goal(A,50) :- type_agent(A), not line_of_4(_).
goal(A,0) :- true_control(A), line_of_4(_).
goal(A,100) :- line_of_4(A).
line_of_4(A) :- true_cell(B,C,A), true_cell(D,C,A), true_cell(E,C,A), true_cell(F,C,A), column_succ(B,D), column_succ(D,E), column_succ(E,F).
line_of_4(A) :- true_cell(B,C,A), true_cell(B,D,A), true_cell(B,E,A), true_cell(B,F,A), row_succ(C,D), row_succ(D,E), row_succ(E,F).
line_of_4(A) :- true_cell(B,C,A), true_cell(D,E,A), true_cell(F,G,A), true_cell(H,I,A), column_succ(B,D), column_succ(D,F), column_succ(F,H), row_succ(C,E), row_succ(E,G), row_succ(G,I).
line_of_4(A) :- true_cell(B,C,A), true_cell(D,E,A), true_cell(F,G,A), true_cell(H,I,A), column_succ(B,D), column_succ(D,F), column_succ(F,H), row_succ(I,G), row_succ(G,E), row_succ(E,C).
