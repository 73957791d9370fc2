terminal :- true_cell(4,2,_), true_cell(4,1,_), true_cell(3,1,_), true_cell(2,1,_), true_wind(east).
terminal :- line_of_4(_).
line_of_4(A) :- true_cell(B,C,A), true_cell(D,C,A), true_cell(E,C,A), true_cell(F,C,A), succ(B,D), succ(D,E), succ(E,F).
line_of_4(A) :- true_cell(B,C,A), true_cell(B,D,A), true_cell(B,E,A), true_cell(B,F,A), succ(C,D), succ(D,E), succ(E,F).
line_of_4(A) :- true_cell(B,C,A), true_cell(D,E,A), true_cell(F,G,A), true_cell(H,I,A), succ(B,D), succ(D,F), succ(F,H), succ(C,E), succ(E,G), succ(G,I).
line_of_4(A) :- true_cell(B,C,A), true_cell(D,E,A), true_cell(F,G,A), true_cell(H,I,A), succ(B,D), succ(D,F), succ(F,H), succ(I,G), succ(G,E), succ(E,C).
