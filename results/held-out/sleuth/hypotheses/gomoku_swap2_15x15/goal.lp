goal(A,50) :- type_agent(A), not condition(_).
goal(A,0) :- true_control(A), condition(_).
goal(A,100) :- true_isColor(A,B), line_of_5(B), not true_control(A), not condition_2, not exception_2.
line_of_5(A) :- true_cell(B,C,A), true_cell(D,C,A), true_cell(E,C,A), true_cell(F,C,A), true_cell(G,C,A), succ(B,D), succ(D,E), succ(E,F), succ(F,G).
line_of_5(A) :- true_cell(B,C,A), true_cell(B,D,A), true_cell(B,E,A), true_cell(B,F,A), true_cell(B,G,A), succ(C,D), succ(D,E), succ(E,F), succ(F,G).
line_of_5(A) :- true_cell(B,C,A), true_cell(D,E,A), true_cell(F,G,A), true_cell(H,I,A), true_cell(J,K,A), succ(B,D), succ(D,F), succ(F,H), succ(H,J), succ(C,E), succ(E,G), succ(G,I), succ(I,K).
line_of_5(A) :- true_cell(B,C,A), true_cell(D,E,A), true_cell(F,G,A), true_cell(H,I,A), true_cell(J,K,A), succ(B,D), succ(D,F), succ(F,H), succ(H,J), succ(K,I), succ(I,G), succ(G,E), succ(E,C).
line_of_4(A) :- true_cell(B,C,A), true_cell(D,C,A), true_cell(E,C,A), true_cell(F,C,A), succ(B,D), succ(D,E), succ(E,F).
line_of_4(A) :- true_cell(B,C,A), true_cell(B,D,A), true_cell(B,E,A), true_cell(B,F,A), succ(C,D), succ(D,E), succ(E,F).
line_of_4(A) :- true_cell(B,C,A), true_cell(D,E,A), true_cell(F,G,A), true_cell(H,I,A), succ(B,D), succ(D,F), succ(F,H), succ(C,E), succ(E,G), succ(G,I).
line_of_4(A) :- true_cell(B,C,A), true_cell(D,E,A), true_cell(F,G,A), true_cell(H,I,A), succ(B,D), succ(D,F), succ(F,H), succ(I,G), succ(G,E), succ(E,C).
condition_2 :- line_of_4(white), not true_cell(12,5,_), not true_cell(2,10,_), not true_cell(2,6,_).
exception :- true_cell(4,12,white), true_cell(3,10,_).
condition(A) :- true_isColor(A,B), line_of_5(B), not true_control(A), not condition_2, not exception.
exception_2 :- true_cell(4,12,white), true_cell(3,10,_).
