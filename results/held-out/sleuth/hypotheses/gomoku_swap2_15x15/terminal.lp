terminal :- true_isColor(A,B), line_of_5(B), not true_cell(5,5,_), not true_control(A), not exception.
terminal :- line_of_5(black), not true_cell(10,6,_).
line_of_5(A) :- true_cell(B,C,A), true_cell(D,C,A), true_cell(E,C,A), true_cell(F,C,A), true_cell(G,C,A), succ(B,D), succ(D,E), succ(E,F), succ(F,G).
line_of_5(A) :- true_cell(B,C,A), true_cell(B,D,A), true_cell(B,E,A), true_cell(B,F,A), true_cell(B,G,A), succ(C,D), succ(D,E), succ(E,F), succ(F,G).
line_of_5(A) :- true_cell(B,C,A), true_cell(D,E,A), true_cell(F,G,A), true_cell(H,I,A), true_cell(J,K,A), succ(B,D), succ(D,F), succ(F,H), succ(H,J), succ(C,E), succ(E,G), succ(G,I), succ(I,K).
line_of_5(A) :- true_cell(B,C,A), true_cell(D,E,A), true_cell(F,G,A), true_cell(H,I,A), true_cell(J,K,A), succ(B,D), succ(D,F), succ(F,H), succ(H,J), succ(K,I), succ(I,G), succ(G,E), succ(E,C).
exception :- true_cell(8,15,_), true_cell(2,13,_).
