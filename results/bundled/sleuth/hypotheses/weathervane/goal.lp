goal(A,50) :- type_agent(A), not exception.
goal(A,100) :- opponent(A,B), line_of_4(_), not line_of_4(B).
goal(A,0) :- type_agent(A), line_of_4(_), not line_of_4(A).
line_of_4(A) :- true_cell(B,C,A), true_cell(D,C,A), true_cell(E,C,A), true_cell(F,C,A), succ(B,D), succ(D,E), succ(E,F).
line_of_4(A) :- true_cell(B,C,A), true_cell(B,D,A), true_cell(B,E,A), true_cell(B,F,A), succ(C,D), succ(D,E), succ(E,F).
line_of_4(A) :- true_cell(B,C,A), true_cell(D,E,A), true_cell(F,G,A), true_cell(H,I,A), succ(B,D), succ(D,F), succ(F,H), succ(C,E), succ(E,G), succ(G,I).
line_of_4(A) :- true_cell(B,C,A), true_cell(D,E,A), true_cell(F,G,A), true_cell(H,I,A), succ(B,D), succ(D,F), succ(F,H), succ(I,G), succ(G,E), succ(E,C).
exception :- opponent(A,B), line_of_4(A), not line_of_4(B).
