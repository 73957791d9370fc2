goal(blue,0) :- not true_cell(b,4,_), not true_cell(b,3,_).
goal(A,0) :- type_agent(A), not true_cell(e,3,A), not true_cell(c,3,A), not true_cell(c,2,_), not true_cell(b,4,red).
goal(A,0) :- type_agent(A), not true_cell(e,3,A), not true_cell(c,3,A), not true_cell(c,2,_), not true_cell(b,4,A).
goal(A,0) :- type_agent(A), not true_cell(e,1,_), not true_cell(c,3,_), not true_cell(c,2,_).
goal(A,0) :- type_agent(A), not true_cell(c,5,_), not true_cell(c,2,blue), not true_cell(b,3,_).
goal(A,0) :- type_agent(A), not true_cell(c,5,_), not true_cell(b,3,_), not true_cell(a,3,A).
goal(A,0) :- type_agent(A), not true_cell(b,4,_), not true_cell(b,3,_), not true_cell(a,5,A).
goal(A,0) :- type_agent(A), not true_cell(b,4,_), not true_cell(b,3,_), not true_cell(a,2,A).
goal(A,0) :- type_agent(A), not true_cell(a,5,A), not line_of_3(A).
goal(A,0) :- true_cell(b,B,A), true_cell(a,B,red), true_cell(C,5,A), true_cell(C,D,A), row_succ(D,B), not true_cell(b,3,A), not line_of_5(_), not at_least_true_cell(22).
goal(A,0) :- true_cell(b,B,A), true_cell(a,B,red), true_cell(C,4,red), true_cell(C,D,A), row_succ(D,B), not true_cell(b,3,A), not line_of_5(_), not at_least_true_cell(22).
goal(A,0) :- true_cell(b,B,A), true_cell(a,B,red), true_cell(_,C,_), row_succ(D,B), row_succ(C,D), not true_cell(b,3,A), not line_of_5(_), not at_least_true_cell(22).
goal(A,100) :- true_cell(a,B,C), true_cell(D,E,red), true_cell(F,G,red), true_cell(H,I,red), true_cell(D,J,A), true_cell(K,G,A), true_cell(D,J,L), true_cell(H,G,L), true_cell(H,J,C), true_cell(H,E,M), true_cell(N,O,M), true_cell(F,I,M), true_cell(N,B,M), adjacent(D,J,K,G), adjacent(D,G,F,G), adjacent(H,I,N,E), row_succ(J,E), row_succ(G,J), row_succ(O,I), row_succ_3_times(B,_), line_of_4(A), F != b, H != D, K != F, H != F, not true_control(L), not count_true_cell(23).
goal(A,100) :- true_cell(B,C,red), true_cell(B,D,A), true_cell(B,D,E), true_cell(F,G,E), column_succ(F,H), row_succ(D,C), row_succ(G,D), line_of_5(_), not true_cell(H,_,A), not true_control(E), not row_succ(_,G).
goal(A,100) :- true_cell(B,C,red), true_cell(D,E,red), true_cell(B,F,A), true_cell(D,G,A), true_cell(H,I,A), true_cell(D,J,K), true_cell(D,C,L), true_cell(H,G,L), true_cell(B,G,M), adjacent(B,F,H,J), adjacent(D,E,H,G), row_succ(F,J), row_succ(J,E), row_succ(G,I), row_succ(I,N), not true_cell(_,N,M), not true_control(K), not condition.
goal(A,100) :- true_cell(B,C,red), true_cell(D,E,red), true_cell(F,G,red), true_cell(B,H,A), true_cell(I,E,A), true_cell(B,H,J), true_cell(F,E,J), true_cell(F,C,K), true_cell(L,M,K), true_cell(D,G,_), true_cell(N,M,_), adjacent(B,H,I,E), adjacent(B,E,D,E), adjacent(F,G,L,_), column_succ(N,L), row_succ(H,C), row_succ(E,H), row_succ(G,E), row_succ(M,G), line_of_4(A), F != B, not true_control(J).
goal(A,100) :- true_cell(B,C,red), true_cell(D,E,red), true_cell(F,G,red), true_cell(B,H,A), true_cell(I,E,A), true_cell(F,J,A), true_cell(B,H,K), true_cell(F,E,K), true_cell(F,C,L), true_cell(M,J,L), true_cell(D,G,_), true_cell(B,J,_), adjacent(B,H,I,E), adjacent(B,E,D,E), adjacent(F,G,M,J), column_succ(_,D), row_succ(E,H), row_succ(G,E), row_succ(J,G), line_of_4(A), F != B, not true_control(K), not condition_2, not exception(A).
goal(A,100) :- true_cell(B,C,red), true_cell(D,E,red), true_cell(F,G,red), true_cell(B,H,A), true_cell(I,E,A), true_cell(F,J,A), true_cell(I,K,A), true_cell(B,H,L), true_cell(F,E,L), true_cell(F,C,M), true_cell(I,J,M), true_cell(B,J,_), adjacent(B,H,I,E), adjacent(B,E,D,E), adjacent(F,G,I,J), column_succ(_,D), row_succ(E,H), row_succ(G,E), row_succ(J,G), row_succ(K,J), not true_control(L).
goal(A,100) :- true_cell(B,C,red), true_cell(D,E,red), true_cell(F,G,red), true_cell(B,H,A), true_cell(I,E,A), true_cell(F,J,A), true_cell(I,K,A), true_cell(B,H,L), true_cell(F,E,L), true_cell(F,C,M), true_cell(I,J,M), adjacent(B,H,I,E), adjacent(B,E,D,E), adjacent(F,G,I,J), row_succ(H,E), row_succ(E,G), row_succ(G,J), row_succ(J,K), not true_control(L).
goal(A,100) :- true_cell(B,C,red), true_cell(D,E,red), true_cell(F,G,red), true_cell(B,H,A), true_cell(I,E,A), true_cell(J,G,A), true_cell(B,H,K), true_cell(F,E,K), true_cell(F,C,L), true_cell(M,N,L), true_cell(D,G,_), true_cell(O,H,_), true_control(P), adjacent(B,H,I,E), adjacent(B,E,D,E), adjacent(F,G,M,N), column_succ(F,J), column_succ(M,Q), column_succ(O,D), row_succ(E,H), row_succ(G,E), row_succ(N,G), column_succ_closure(M,I), line_of_4(A), F != B, not true_cell(Q,N,P), not true_control(K), not exception_2(A).
goal(A,100) :- true_cell(B,C,red), true_cell(D,E,A), true_cell(D,F,A), true_cell(G,H,A), true_cell(B,I,A), true_cell(D,F,J), true_cell(B,H,J), true_cell(B,E,K), true_cell(L,I,K), adjacent(D,F,G,H), adjacent(B,C,L,_), opponent(K,M), row_succ(H,F), row_succ(C,H), row_succ(I,C), row_succ(_,I), line_of_4(A), line_of_5(M), not true_control(J).
goal(A,100) :- true_cell(B,C,red), true_cell(D,E,A), true_cell(D,F,A), true_cell(G,H,A), true_cell(B,I,A), true_cell(J,H,K), true_cell(B,H,K), true_cell(B,E,_), true_cell(J,C,_), true_cell(L,I,M), adjacent(D,F,G,H), adjacent(D,H,J,H), column_succ(L,J), row_succ(H,F), row_succ(C,H), row_succ(I,C), not true_cell(B,_,M), not true_control(K), not condition_2.
goal(A,0) :- true_cell(B,C,blue), true_cell(D,E,A), true_cell(D,F,A), true_cell(G,H,A), true_cell(B,I,A), true_cell(J,H,K), true_cell(B,H,K), true_cell(B,E,_), true_cell(J,C,_), true_cell(L,I,M), adjacent(D,F,G,H), adjacent(D,H,J,H), column_succ(J,L), row_succ(F,H), row_succ(H,C), row_succ(C,I), not true_cell(B,_,M), not true_control(K), not condition_2.
goal(A,0) :- true_cell(B,C,A), true_cell(D,C,A), column_succ(B,E), not true_cell(e,4,red), not true_cell(d,C,_), not true_cell(c,C,red), not true_cell(b,4,A), not true_cell(D,4,red), not true_cell(E,4,blue), not true_cell(D,1,red).
goal(A,0) :- true_cell(B,C,A), true_cell(D,C,A), column_succ(B,E), not true_cell(e,4,red), not true_cell(d,C,_), not true_cell(c,C,red), not true_cell(b,4,A), not true_cell(D,4,red), not true_cell(E,4,A), not true_cell(D,1,red).
goal(A,0) :- true_cell(B,C,A), adjacent(B,C,D,E), not true_cell(e,2,_), not true_cell(d,C,_), not true_cell(_,E,red), not true_cell(D,5,_).
goal(A,0) :- true_cell(B,C,A), adjacent(B,C,_,D), not true_cell(e,1,_), not true_cell(c,C,_), not true_cell(b,D,_), not true_cell(a,D,_).
goal(A,0) :- true_cell(B,C,A), adjacent(B,C,_,D), not true_cell(e,1,_), not true_cell(c,C,_), not true_cell(b,D,_), not true_cell(B,3,red).
goal(A,0) :- true_cell(B,C,A), adjacent(B,C,D,E), column_succ(D,B), not true_cell(e,1,_), not true_cell(c,C,_), not true_cell(b,E,_).
goal(A,0) :- true_control(A).
goal(blue,0) :- column(A), not true_cell(A,_,blue).
goal(red,0) :- role(A), not true_cell(_,5,A).
goal(red,0) :- row(A), not true_cell(_,A,red).
goal(A,0) :- type_agent(A), row(B), not true_cell(d,B,_), not true_cell(b,B,_), not line_of_3(A).
goal(A,100) :- count_true_cell_2(A,13).
goal(A,0) :- true_cell(B,C,D), true_cell(E,C,_), adjacent(B,C,E,F), opponent(A,D), not true_cell(B,F,_).
line_of_3(A) :- true_cell(B,C,A), true_cell(D,C,A), true_cell(E,C,A), column_succ(B,D), column_succ(D,E).
line_of_3(A) :- true_cell(B,C,A), true_cell(B,D,A), true_cell(B,E,A), row_succ(C,D), row_succ(D,E).
line_of_3(A) :- true_cell(B,C,A), true_cell(D,E,A), true_cell(F,G,A), column_succ(B,D), column_succ(D,F), row_succ(C,E), row_succ(E,G).
line_of_3(A) :- true_cell(B,C,A), true_cell(D,E,A), true_cell(F,G,A), column_succ(B,D), column_succ(D,F), row_succ(G,E), row_succ(E,C).
line_of_5(A) :- true_cell(B,C,A), true_cell(D,C,A), true_cell(E,C,A), true_cell(F,C,A), true_cell(G,C,A), column_succ(B,D), column_succ(D,E), column_succ(E,F), column_succ(F,G).
line_of_5(A) :- true_cell(B,C,A), true_cell(B,D,A), true_cell(B,E,A), true_cell(B,F,A), true_cell(B,G,A), row_succ(C,D), row_succ(D,E), row_succ(E,F), row_succ(F,G).
line_of_5(A) :- true_cell(B,C,A), true_cell(D,E,A), true_cell(F,G,A), true_cell(H,I,A), true_cell(J,K,A), column_succ(B,D), column_succ(D,F), column_succ(F,H), column_succ(H,J), row_succ(C,E), row_succ(E,G), row_succ(G,I), row_succ(I,K).
line_of_5(A) :- true_cell(B,C,A), true_cell(D,E,A), true_cell(F,G,A), true_cell(H,I,A), true_cell(J,K,A), column_succ(B,D), column_succ(D,F), column_succ(F,H), column_succ(H,J), row_succ(K,I), row_succ(I,G), row_succ(G,E), row_succ(E,C).
row_succ_3_times(A,B) :- row_succ(A,C), row_succ(C,D), row_succ(D,B).
line_of_4(A) :- true_cell(B,C,A), true_cell(D,C,A), true_cell(E,C,A), true_cell(F,C,A), column_succ(B,D), column_succ(D,E), column_succ(E,F).
line_of_4(A) :- true_cell(B,C,A), true_cell(B,D,A), true_cell(B,E,A), true_cell(B,F,A), row_succ(C,D), row_succ(D,E), row_succ(E,F).
line_of_4(A) :- true_cell(B,C,A), true_cell(D,E,A), true_cell(F,G,A), true_cell(H,I,A), column_succ(B,D), column_succ(D,F), column_succ(F,H), row_succ(C,E), row_succ(E,G), row_succ(G,I).
line_of_4(A) :- true_cell(B,C,A), true_cell(D,E,A), true_cell(F,G,A), true_cell(H,I,A), column_succ(B,D), column_succ(D,F), column_succ(F,H), row_succ(I,G), row_succ(G,E), row_succ(E,C).
condition :- row(A), not true_cell(_,A,red).
condition_2 :- role(A), not true_cell(_,5,A).
row_succ_4_times(A,B) :- row_succ(A,C), row_succ(C,D), row_succ(D,E), row_succ(E,B).
exception(A) :- true_cell(B,C,red), true_cell(B,D,A), row_succ(E,F), row_succ(F,C), row_succ_4_times(E,D).
column_succ_closure(A,B) :- column_succ(A,B).
column_succ_closure(A,B) :- column_succ(A,C), column_succ_closure(C,B).
exception_2(A) :- true_cell(B,C,A), true_cell(B,D,A), true_cell(B,E,A), true_cell(F,_,_), row_succ(C,D), row_succ(_,C), not true_cell(F,E,_), not column_succ_closure(_,B).
count_true_cell(N) :- N = #count{ A,B,C : true_cell(A,B,C) }.
at_least_true_cell(M) :- count_true_cell(N), M = 0..N.
count_true_cell_2(C,N) :- type_agent(C), N = #count{ A,B : true_cell(A,B,C) }.
