goal(A,0) :- type_agent(A), not has_other_value(A).
goal(A,100) :- role(B), line_of_5(A), not line_of_5(B).
goal(A,50) :- type_agent(A), true_cellholds_by_globalindex(B,B,red), line_of_4(B,black), line_of_4_2(black), not true_cellholds_by_horizontalflip(B,black).
true_cellholds_by_globalindex(A,B,C) :- true_cellholds(D,E,F,C), globalindex(D,E,F,A,B).
line_of_5(A) :- true_cellholds_by_globalindex(B,C,A), true_cellholds_by_globalindex(D,C,A), true_cellholds_by_globalindex(E,C,A), true_cellholds_by_globalindex(F,C,A), true_cellholds_by_globalindex(G,C,A), succ(B,D), succ(D,E), succ(E,F), succ(F,G).
line_of_5(A) :- true_cellholds_by_globalindex(B,C,A), true_cellholds_by_globalindex(B,D,A), true_cellholds_by_globalindex(B,E,A), true_cellholds_by_globalindex(B,F,A), true_cellholds_by_globalindex(B,G,A), succ(C,D), succ(D,E), succ(E,F), succ(F,G).
line_of_5(A) :- true_cellholds_by_globalindex(B,C,A), true_cellholds_by_globalindex(D,E,A), true_cellholds_by_globalindex(F,G,A), true_cellholds_by_globalindex(H,I,A), true_cellholds_by_globalindex(J,K,A), succ(B,D), succ(D,F), succ(F,H), succ(H,J), succ(C,E), succ(E,G), succ(G,I), succ(I,K).
line_of_5(A) :- true_cellholds_by_globalindex(B,C,A), true_cellholds_by_globalindex(D,E,A), true_cellholds_by_globalindex(F,G,A), true_cellholds_by_globalindex(H,I,A), true_cellholds_by_globalindex(J,K,A), succ(B,D), succ(D,F), succ(F,H), succ(H,J), succ(K,I), succ(I,G), succ(G,E), succ(E,C).
line_of_4(A,B) :- true_cellholds(C,D,A,B), true_cellholds(E,D,A,B), true_cellholds(F,D,A,B), true_cellholds(G,D,A,B), succ(C,E), succ(E,F), succ(F,G).
line_of_4(A,B) :- true_cellholds(C,D,A,B), true_cellholds(C,E,A,B), true_cellholds(C,F,A,B), true_cellholds(C,G,A,B), succ(D,E), succ(E,F), succ(F,G).
line_of_4(A,B) :- true_cellholds(C,D,A,B), true_cellholds(E,F,A,B), true_cellholds(G,H,A,B), true_cellholds(I,J,A,B), succ(C,E), succ(E,G), succ(G,I), succ(D,F), succ(F,H), succ(H,J).
line_of_4(A,B) :- true_cellholds(C,D,A,B), true_cellholds(E,F,A,B), true_cellholds(G,H,A,B), true_cellholds(I,J,A,B), succ(C,E), succ(E,G), succ(G,I), succ(J,H), succ(H,F), succ(F,D).
line_of_4_2(A) :- true_cellholds_by_globalindex(B,C,A), true_cellholds_by_globalindex(D,C,A), true_cellholds_by_globalindex(E,C,A), true_cellholds_by_globalindex(F,C,A), succ(B,D), succ(D,E), succ(E,F).
line_of_4_2(A) :- true_cellholds_by_globalindex(B,C,A), true_cellholds_by_globalindex(B,D,A), true_cellholds_by_globalindex(B,E,A), true_cellholds_by_globalindex(B,F,A), succ(C,D), succ(D,E), succ(E,F).
line_of_4_2(A) :- true_cellholds_by_globalindex(B,C,A), true_cellholds_by_globalindex(D,E,A), true_cellholds_by_globalindex(F,G,A), true_cellholds_by_globalindex(H,I,A), succ(B,D), succ(D,F), succ(F,H), succ(C,E), succ(E,G), succ(G,I).
line_of_4_2(A) :- true_cellholds_by_globalindex(B,C,A), true_cellholds_by_globalindex(D,E,A), true_cellholds_by_globalindex(F,G,A), true_cellholds_by_globalindex(H,I,A), succ(B,D), succ(D,F), succ(F,H), succ(I,G), succ(G,E), succ(E,C).
true_cellholds_by_horizontalflip(A,B) :- true_cellholds(C,D,E,B), horizontalflip(C,D,E,A).
has_other_value(A) :- role(B), line_of_5(A), not line_of_5(B).
has_other_value(A) :- type_agent(A), true_cellholds_by_globalindex(B,B,red), line_of_4(B,black), line_of_4_2(black), not true_cellholds_by_horizontalflip(B,black).
