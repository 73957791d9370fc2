terminal :- true_cell(1,1,A), true_cell(_,9,A), count_true_cell(79), not true_cell(5,1,_).
terminal :- true_cell(A,8,9), true_cell(B,5,2), true_cell(C,4,5), true_cell(A,2,D), true_cell(C,E,1), true_cell(C,F,D), true_cell(B,E,G), true_cell(H,F,G), true_cell(H,E,I), true_cell_by_band(H,F,J), true_cell_by_band(I,K,J), at_least_true_cell(77), not true_cell(B,K,_).
terminal :- true_cell(A,8,9), true_cell(B,5,2), true_cell(_,4,5), true_cell(A,2,C), true_cell(D,E,1), true_cell(F,G,H), true_cell(D,E,H), true_cell(B,G,C), band(F,I), true_cell_by_band(5,1,_), at_least_true_cell(77), not true_cell(A,B,G), not true_cell_by_band_2(I,6,3).
terminal :- true_cell(A,8,9), true_cell(B,5,2), true_cell(C,4,5), true_cell(D,2,E), true_cell(A,2,F), true_cell(C,G,1), true_cell(C,G,E), true_cell(D,H,F), true_cell(A,H,I), true_cell(B,J,A), true_cell(_,J,F), true_cell(K,G,F), true_cell(K,_,E), band(C,L), true_cell_by_band(K,1,_), true_cell_by_band(I,I,middle), at_least_true_cell(77), not true_cell_by_band_3(D,L,5).
terminal :- true_cell(A,8,9), true_cell(B,5,2), true_cell(C,4,5), true_cell(D,2,E), true_cell(A,2,F), true_cell(C,G,1), true_cell(C,H,F), true_cell(B,G,I), true_cell(D,J,I), true_cell(K,H,I), true_cell(K,G,L), true_cell(D,H,_), band(C,M), true_cell_by_band(5,H,N), true_cell_by_band(L,J,N), at_least_true_cell(77), not true_cell(B,E,_), not true_cell_by_band_3(D,M,5).
terminal :- true_cell(A,8,9), true_cell(B,5,C), true_cell(D,4,5), true_cell(D,E,1), true_cell(D,E,F), true_cell(G,E,C), true_cell(B,_,F), true_cell(A,F,C), band(D,H), count_true_cell(79), not true_cell_by_band_3(G,H,5), not true_cell_by_band(C,6,H).
terminal :- true_cell(A,8,9), true_cell(_,5,B), true_cell(C,4,5), true_cell(D,2,E), true_cell(A,2,_), true_cell(C,F,1), true_cell(C,F,E), true_cell(D,F,B), band(C,G), at_least_true_cell(77), not true_cell_by_band_3(D,G,5), not true_cell_by_band(B,6,G).
terminal :- count_true_cell(79), not true_cell(2,_,8).
terminal :- count_true_cell(79), not true_cell(_,3,5).
terminal :- at_least_true_cell(81).
terminal :- true_cell(A,9,1), true_cell(A,6,_), at_least_true_cell(73), at_least_true_cell(54).
true_cell_by_band(A,B,C) :- true_cell(A,B,D), band(D,C).
true_cell_by_band_2(A,B,C) :- true_cell(D,B,C), band(D,A).
true_cell_by_band_3(A,B,C) :- true_cell(A,D,C), band(D,B).
count_true_cell(N) :- N = #count{ A,B,C : true_cell(A,B,C) }.
at_least_true_cell(M) :- count_true_cell(N), M = 0..N.
