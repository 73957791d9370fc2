goal(A,0) :- type_agent(A), not exception(A).
goal(A,100) :- team(B,A), line_of_4(B).
true_cell_by_team(A,B,C) :- true_cell(A,B,D), team(C,D).
line_of_4(A) :- true_cell_by_team(B,C,A), true_cell_by_team(D,C,A), true_cell_by_team(E,C,A), true_cell_by_team(F,C,A), succ(B,D), succ(D,E), succ(E,F).
line_of_4(A) :- true_cell_by_team(B,C,A), true_cell_by_team(B,D,A), true_cell_by_team(B,E,A), true_cell_by_team(B,F,A), succ(C,D), succ(D,E), succ(E,F).
line_of_4(A) :- true_cell_by_team(B,C,A), true_cell_by_team(D,E,A), true_cell_by_team(F,G,A), true_cell_by_team(H,I,A), succ(B,D), succ(D,F), succ(F,H), succ(C,E), succ(E,G), succ(G,I).
line_of_4(A) :- true_cell_by_team(B,C,A), true_cell_by_team(D,E,A), true_cell_by_team(F,G,A), true_cell_by_team(H,I,A), succ(B,D), succ(D,F), succ(F,H), succ(I,G), succ(G,E), succ(E,C).
exception(A) :- team(B,A), line_of_4(B).
