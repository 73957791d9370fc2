terminal :- true_cell(e,2,A), true_cell(d,3,B), true_cell(C,5,B), true_cell(D,4,B), true_cell(D,2,A), true_cell(_,E,_), column_succ(C,D), at_least_true_cell(22), not adjacent(C,E,c,_).
terminal :- true_cell(e,2,A), true_cell(c,_,A), true_cell(b,B,C), true_cell(D,5,red), true_cell(E,4,red), true_cell(E,2,A), true_cell(F,1,G), true_cell(D,H,C), true_cell(D,B,I), true_cell(E,H,I), true_cell(E,J,G), true_cell(D,J,I), true_control(G), column_succ(E,F), row_succ(B,H), at_least_true_cell(22), not adjacent(D,H,c,_), not column_succ_2_times(D,E).
terminal :- true_cell(e,2,A), true_cell(b,B,red), true_cell(C,5,red), true_cell(D,2,A), true_cell(E,B,red), true_cell(D,B,red), true_cell(C,B,red), true_cell(C,F,A), true_control(red), column_succ(D,E), at_least_true_cell(22), not row_succ(_,F), not exception.
terminal :- true_cell(e,2,A), true_cell(b,B,red), true_cell(C,3,A), true_cell(D,2,A), true_cell(D,B,red), true_cell(D,E,A), true_cell(C,B,F), true_cell(C,G,F), true_cell(D,_,F), true_cell(H,G,F), true_control(red), column_succ(C,D), column_succ(D,H), at_least_true_cell(22), not true_cell(H,E,A), not row_succ(G,_).
terminal :- true_cell(e,A,red), true_cell(d,B,C), true_cell(b,2,_), true_cell(b,D,red), true_cell(E,5,red), true_cell(F,4,red), true_cell(G,D,red), true_cell(E,D,red), true_cell(F,A,red), true_cell(G,A,red), true_cell(E,H,red), true_cell(G,I,blue), true_cell(J,B,blue), true_cell(J,H,C), true_control(red), column_succ(F,G), column_succ(J,E), row_succ(I,A), not row_succ(_,H).
terminal :- true_cell(d,A,red), true_cell(B,5,red), true_cell(C,1,D), true_cell(B,E,blue), true_cell(C,E,F), true_cell(G,A,F), true_cell(B,A,F), true_cell(H,E,_), true_control(D), row_succ(E,A), column_succ_3_times(C,H), at_least_true_cell(22), count_true_cell_2(_,11), not adjacent(B,A,c,_), not column_succ(_,G), not line_of_4(red), not line_of_4(D).
terminal :- true_cell(b,1,red), true_cell(A,B,C), true_control(D), adjacent(A,B,A,3), opponent(D,C), line_of_4(C), at_least_true_cell(18), not true_cell(e,1,red), not true_cell(d,5,blue), not column_succ(_,A), not count_true_cell_2(C,11).
terminal :- true_cell(b,1,red), true_control(A), line_of_4(_), at_least_true_cell(18), not true_cell(e,1,red), not true_cell(d,5,blue), not true_cell(_,3,A).
terminal :- true_cell(b,1,red), line_of_4(_), at_least_true_cell(18), not true_cell(e,5,_), not true_cell(e,1,red), not true_cell(d,5,blue).
terminal :- true_cell(A,5,red), true_cell(B,4,red), true_cell(C,1,D), true_cell(A,E,blue), true_cell(B,F,blue), true_cell(C,E,G), true_cell(A,F,G), true_cell(H,E,G), true_cell(I,F,G), true_control(D), row_succ(E,F), column_succ_3_times(C,H), at_least_true_cell(22), not column_succ(_,I), not exception_2.
terminal :- true_cell(A,2,B), true_cell(C,1,_), true_cell(D,E,red), true_cell(D,F,G), true_cell(D,H,B), true_cell(C,H,B), true_cell(I,F,J), opponent(G,J), row_succ(E,F), row_succ(H,E), column_succ_2_times(A,K), column_succ_3_times(D,L), column_succ_closure(I,K), not true_cell(L,F,G), not true_control(B), not column_succ(L,_), not row_succ(F,_), not exception_3.
terminal :- true_cell(A,B,red), true_cell(A,C,D), true_cell(A,E,F), true_cell(G,C,D), true_cell(G,E,H), true_cell(I,E,F), true_cell(J,C,F), adjacent(A,B,K,L), column_succ(I,J), row_succ(B,C), row_succ(E,B), line_of_5(H), not true_cell(K,L,D), not true_control(F), not opponent(D,H), not row_succ(C,_).
terminal :- true_cell(A,B,red), true_cell(C,D,red), true_cell(E,B,blue), true_cell(A,D,F), true_cell(A,G,H), true_cell(I,D,F), true_cell(I,G,F), true_cell(C,G,H), true_cell(C,B,_), true_cell(J,G,H), row_succ(B,D), row_succ(G,B), line_of_5(F), not true_control(H), not row_succ(D,_), not column_succ_closure(E,J).
terminal :- true_cell(A,B,_), true_cell(A,_,C), adjacent(A,B,e,B), line_of_5(blue), not true_cell(_,B,C).
terminal :- count_true_cell_2(_,13).
terminal :- true_cell(b,1,A), true_cell(B,3,blue), true_cell(C,D,A), true_cell(E,F,G), true_cell(H,D,A), true_cell(B,D,_), true_control(G), adjacent(C,D,B,F), line_of_3(A), at_least_true_cell(18), not true_cell(H,2,_), not true_cell(E,2,G).
terminal :- true_cell(A,2,B), true_cell(C,1,D), true_cell(E,1,F), true_cell(G,H,red), true_cell(I,J,blue), true_cell(G,K,L), true_cell(G,M,B), true_cell(C,M,B), true_cell(E,K,F), true_cell(C,J,D), opponent(L,F), row_succ(H,K), row_succ(M,H), column_succ_2_times(A,I), column_succ_closure(E,I), not true_control(B), not row_succ(K,_).
column_succ_2_times(A,B) :- column_succ(A,C), column_succ(C,B).
line_of_4(A) :- true_cell(B,C,A), true_cell(D,C,A), true_cell(E,C,A), true_cell(F,C,A), column_succ(B,D), column_succ(D,E), column_succ(E,F).
line_of_4(A) :- true_cell(B,C,A), true_cell(B,D,A), true_cell(B,E,A), true_cell(B,F,A), row_succ(C,D), row_succ(D,E), row_succ(E,F).
line_of_4(A) :- true_cell(B,C,A), true_cell(D,E,A), true_cell(F,G,A), true_cell(H,I,A), column_succ(B,D), column_succ(D,F), column_succ(F,H), row_succ(C,E), row_succ(E,G), row_succ(G,I).
line_of_4(A) :- true_cell(B,C,A), true_cell(D,E,A), true_cell(F,G,A), true_cell(H,I,A), column_succ(B,D), column_succ(D,F), column_succ(F,H), row_succ(I,G), row_succ(G,E), row_succ(E,C).
exception :- true_cell(A,1,red), true_cell(B,C,red), true_cell(A,D,E), column_succ(A,B), row_succ(C,D), line_of_4(E).
column_succ_3_times(A,B) :- column_succ(A,C), column_succ(C,D), column_succ(D,B).
exception_2 :- count_true_cell_2(_,12).
column_succ_closure(A,B) :- column_succ(A,B).
column_succ_closure(A,B) :- column_succ(A,C), column_succ_closure(C,B).
exception_3 :- true_cell(e,A,_), true_cell(a,_,red), true_cell(a,_,blue), not true_cell(a,A,_), not count_true_cell(24).
exception_3 :- true_cell(d,2,red), true_cell(a,2,blue).
line_of_5(A) :- true_cell(B,C,A), true_cell(D,C,A), true_cell(E,C,A), true_cell(F,C,A), true_cell(G,C,A), column_succ(B,D), column_succ(D,E), column_succ(E,F), column_succ(F,G).
line_of_5(A) :- true_cell(B,C,A), true_cell(B,D,A), true_cell(B,E,A), true_cell(B,F,A), true_cell(B,G,A), row_succ(C,D), row_succ(D,E), row_succ(E,F), row_succ(F,G).
line_of_5(A) :- true_cell(B,C,A), true_cell(D,E,A), true_cell(F,G,A), true_cell(H,I,A), true_cell(J,K,A), column_succ(B,D), column_succ(D,F), column_succ(F,H), column_succ(H,J), row_succ(C,E), row_succ(E,G), row_succ(G,I), row_succ(I,K).
line_of_5(A) :- true_cell(B,C,A), true_cell(D,E,A), true_cell(F,G,A), true_cell(H,I,A), true_cell(J,K,A), column_succ(B,D), column_succ(D,F), column_succ(F,H), column_succ(H,J), row_succ(K,I), row_succ(I,G), row_succ(G,E), row_succ(E,C).
line_of_3(A) :- true_cell(B,C,A), true_cell(D,C,A), true_cell(E,C,A), column_succ(B,D), column_succ(D,E).
line_of_3(A) :- true_cell(B,C,A), true_cell(B,D,A), true_cell(B,E,A), row_succ(C,D), row_succ(D,E).
line_of_3(A) :- true_cell(B,C,A), true_cell(D,E,A), true_cell(F,G,A), column_succ(B,D), column_succ(D,F), row_succ(C,E), row_succ(E,G).
line_of_3(A) :- true_cell(B,C,A), true_cell(D,E,A), true_cell(F,G,A), column_succ(B,D), column_succ(D,F), row_succ(G,E), row_succ(E,C).
count_true_cell(N) :- N = #count{ A,B,C : true_cell(A,B,C) }.
at_least_true_cell(M) :- count_true_cell(N), M = 0..N.
count_true_cell_2(C,N) :- type_agent(C), N = #count{ A,B : true_cell(A,B,C) }.
