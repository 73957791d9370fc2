terminal :- true_cell(r9,A,x), true_cell(r11,B,C), true_cell(D,c9,x), true_cell(E,c4,C), true_cell(D,A,C), true_cell(E,B,C), true_control(o), true_quad(C,F), more(4,F), not true_cell(r7,B,C).
terminal :- true_cell(r8,c9,x), true_cell(r1,c5,A), true_cell(_,c6,A), true_quad(A,2).
terminal :- true_cell(r7,c9,A), true_cell(r5,c3,b), true_quad(o,5), true_quad(A,_), not true_cell(r1,_,w).
terminal :- true_cell(r6,c5,A), true_cell(B,c1,A), true_cell(C,_,A), true_control(o), true_control(A), nrow(B,C), prow(r5,B).
terminal :- true_cell(r6,A,B), true_cell(r3,C,w), true_cell(D,c7,o), true_cell(E,_,w), true_cell(F,A,b), true_cell(_,A,x), true_cell(E,G,B), true_quad(B,H), more(5,H), ncol(I,J), ncol(A,G), nrow(F,D), square(r9,C,D,K,L,I,_,_), ncol_2_times(C,A), ncol_2_times(_,K), nrow_5_times(D,M), not true_cell(L,J,b), not nrow_3_times(M,_).
terminal :- true_cell(r4,c2,A), true_cell(B,c4,A), true_cell(C,D,A), true_control(A), ncol(D,c9), nrow(B,C), prow(r7,B).
terminal :- true_cell(r4,_,A), true_cell(B,c9,C), true_cell(D,E,C), true_cell(F,G,A), true_control(A), true_quad(C,H), more(8,H), nrow_4_times(_,D), nrow_5_times(D,F), not true_cell(_,E,w), not true_cell(B,_,o), not ncol(E,_), not ncol_3_times(G,_).
terminal :- true_cell(r3,_,o), true_cell(A,c9,w), true_cell(_,c7,B), true_cell(C,c6,B), true_cell(D,c2,o), true_control(B), true_quad(E,F), more(7,F), not true_cell(r10,_,E), not true_cell(A,_,x), not true_quad(_,6), not nrow(D,C).
terminal :- true_cell(r10,c9,x), true_control(x), true_quad(_,14), not true_cell(r2,_,o).
terminal :- true_cell(r10,c11,x), true_cell(A,c8,B), true_cell(C,c4,B), true_cell(A,D,B), true_cell(E,D,F), true_control(F), ncol(D,G), nrow(A,E), nrow(C,A), prow(r3,A), not true_cell(E,G,B), not true_cell(C,G,B).
terminal :- true_cell(r10,c10,x), true_cell(_,c2,w), line_of_3(x), not true_cell(_,c4,o).
terminal :- true_cell(r1,c10,x), true_cell(A,c6,B), true_cell(C,c10,B), true_cell(C,D,B), true_cell(E,D,F), true_control(F), ncol(G,D), nrow(E,C), nrow(C,A), prow(C,r4), not true_cell(E,G,B), not true_cell(A,G,B).
terminal :- true_cell(r1,A,B), true_cell(C,c11,B), true_cell(C,_,o), true_cell(D,A,B), true_control(B), ncol(A,c11), nrow(C,D), nrow_5_times(C,E), E != r7, not true_quad(_,4).
terminal :- true_cell(_,c4,o), true_control(x), line_of_2(x), not true_cell(r9,c7,b), not true_cell(r8,c6,b), not true_cell(r2,_,o), not at_least_true_cell(_,86).
terminal :- true_cell(A,B,C), true_cell(D,B,C), nrow(A,D), line_of_3(C), not true_cell(_,B,w), not true_cell(A,_,w), not pcol(_,B), not more_true_cell(C,_).
terminal :- true_quad(o,0).
terminal :- true_quad(_,10), line_of_4(o).
terminal :- true_quad(_,5), true_quad(A,_), not line_of_3(A), not exception.
ncol_2_times(A,B) :- ncol(A,C), ncol(C,B).
nrow_5_times(A,B) :- nrow(A,C), nrow(C,D), nrow(D,E), nrow(E,F), nrow(F,B).
nrow_3_times(A,B) :- nrow(A,C), nrow(C,D), nrow(D,B).
nrow_4_times(A,B) :- nrow(A,C), nrow(C,D), nrow(D,E), nrow(E,B).
ncol_3_times(A,B) :- ncol(A,C), ncol(C,D), ncol(D,B).
line_of_3(A) :- true_cell(B,C,A), true_cell(D,C,A), true_cell(E,C,A), nrow(B,D), nrow(D,E).
line_of_3(A) :- true_cell(B,C,A), true_cell(B,D,A), true_cell(B,E,A), ncol(C,D), ncol(D,E).
line_of_3(A) :- true_cell(B,C,A), true_cell(D,E,A), true_cell(F,G,A), nrow(B,D), nrow(D,F), ncol(C,E), ncol(E,G).
line_of_3(A) :- true_cell(B,C,A), true_cell(D,E,A), true_cell(F,G,A), nrow(B,D), nrow(D,F), ncol(G,E), ncol(E,C).
line_of_2(A) :- true_cell(B,C,A), true_cell(D,C,A), nrow(B,D).
line_of_2(A) :- true_cell(B,C,A), true_cell(B,D,A), ncol(C,D).
line_of_4(A) :- true_cell(B,C,A), true_cell(D,C,A), true_cell(E,C,A), true_cell(F,C,A), nrow(B,D), nrow(D,E), nrow(E,F).
line_of_4(A) :- true_cell(B,C,A), true_cell(B,D,A), true_cell(B,E,A), true_cell(B,F,A), ncol(C,D), ncol(D,E), ncol(E,F).
line_of_4(A) :- true_cell(B,C,A), true_cell(D,E,A), true_cell(F,G,A), true_cell(H,I,A), nrow(B,D), nrow(D,F), nrow(F,H), ncol(C,E), ncol(E,G), ncol(G,I).
line_of_4(A) :- true_cell(B,C,A), true_cell(D,E,A), true_cell(F,G,A), true_cell(H,I,A), nrow(B,D), nrow(D,F), nrow(F,H), ncol(I,G), ncol(G,E), ncol(E,C).
exception :- true_cell(A,B,w), true_cell(_,C,w), true_cell(A,C,D), true_white(D,0), ncol(B,C), not true_quad(D,4).
exception :- true_cell(A,_,B), true_white(B,0), B != x, not true_cell(A,_,w).
count_true_cell(C,N) :- type_cell_3(C), N = #count{ A,B : true_cell(A,B,C) }.
at_least_true_cell(C,M) :- count_true_cell(C,N), M = 0..N.
more_true_cell(A,B) :- count_true_cell(A,M), count_true_cell(B,N), M > N.
