terminal :- line_of_5(_).
terminal :- count_true_cellholds(36).
true_cellholds_by_globalindex(A,B,C) :- true_cellholds(D,E,F,C), globalindex(D,E,F,A,B).
line_of_5(A) :- true_cellholds_by_globalindex(B,C,A), true_cellholds_by_globalindex(D,C,A), true_cellholds_by_globalindex(E,C,A), true_cellholds_by_globalindex(F,C,A), true_cellholds_by_globalindex(G,C,A), succ(B,D), succ(D,E), succ(E,F), succ(F,G).
line_of_5(A) :- true_cellholds_by_globalindex(B,C,A), true_cellholds_by_globalindex(B,D,A), true_cellholds_by_globalindex(B,E,A), true_cellholds_by_globalindex(B,F,A), true_cellholds_by_globalindex(B,G,A), succ(C,D), succ(D,E), succ(E,F), succ(F,G).
line_of_5(A) :- true_cellholds_by_globalindex(B,C,A), true_cellholds_by_globalindex(D,E,A), true_cellholds_by_globalindex(F,G,A), true_cellholds_by_globalindex(H,I,A), true_cellholds_by_globalindex(J,K,A), succ(B,D), succ(D,F), succ(F,H), succ(H,J), succ(C,E), succ(E,G), succ(G,I), succ(I,K).
line_of_5(A) :- true_cellholds_by_globalindex(B,C,A), true_cellholds_by_globalindex(D,E,A), true_cellholds_by_globalindex(F,G,A), true_cellholds_by_globalindex(H,I,A), true_cellholds_by_globalindex(J,K,A), succ(B,D), succ(D,F), succ(F,H), succ(H,J), succ(K,I), succ(I,G), succ(G,E), succ(E,C).
count_true_cellholds(N) :- N = #count{ A,B,C,D : true_cellholds(A,B,C,D) }.
