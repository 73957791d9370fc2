terminal :- true_step(30).
terminal :- line_of_3(A,2), line_of_3_2(_,A).
true_cell_by_home(A,B,C,D) :- true_cell(A,B,E), home(E,C,D).
line_of_3(A,B) :- true_cell_by_home(C,A,D,B), true_cell_by_home(E,A,D,B), true_cell_by_home(F,A,D,B), tick(C,E), tick(E,F).
line_of_3(A,B) :- true_cell_by_home(C,A,D,B), true_cell_by_home(C,A,E,B), true_cell_by_home(C,A,F,B), tick(D,E), tick(E,F).
line_of_3(A,B) :- true_cell_by_home(C,A,D,B), true_cell_by_home(E,A,F,B), true_cell_by_home(G,A,H,B), tick(C,E), tick(E,G), tick(D,F), tick(F,H).
line_of_3(A,B) :- true_cell_by_home(C,A,D,B), true_cell_by_home(E,A,F,B), true_cell_by_home(G,A,H,B), tick(C,E), tick(E,G), tick(H,F), tick(F,D).
line_of_3_2(A,B) :- true_cell_by_home(A,C,B,D), true_cell_by_home(A,E,B,D), true_cell_by_home(A,F,B,D), tick(C,E), tick(E,F).
line_of_3_2(A,B) :- true_cell_by_home(A,C,B,D), true_cell_by_home(A,C,B,E), true_cell_by_home(A,C,B,F), tick(D,E), tick(E,F).
line_of_3_2(A,B) :- true_cell_by_home(A,C,B,D), true_cell_by_home(A,E,B,F), true_cell_by_home(A,G,B,H), tick(C,E), tick(E,G), tick(D,F), tick(F,H).
line_of_3_2(A,B) :- true_cell_by_home(A,C,B,D), true_cell_by_home(A,E,B,F), true_cell_by_home(A,G,B,H), tick(C,E), tick(E,G), tick(H,F), tick(F,D).
