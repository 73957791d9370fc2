legal(A,B) :- type_agent(A), type_action(B), not true_cell(h,7,_), not true_control(A).
legal(A,B) :- type_agent(A), type_action(B), not true_cell(h,1,A), not true_cell(a,1,_), not true_control(A).
legal(A,B) :- type_action(B), true_cell(h,7,A), not true_cell(h,8,_), not true_control(A).
legal(A,B) :- type_action(B), true_cell(g,4,A), not true_cell(h,6,black), not more_true_cell(_,_), not condition(_).
legal(A,B) :- type_action(B), true_cell(g,4,A), true_cell(f,5,white), true_cell(d,3,white), true_cell(a,4,_), not true_cell(h,6,black), not condition_2(_), not condition(_), not condition_3(_).
legal(A,B) :- type_action(B), true_cell(g,2,A), not true_cell(h,1,_), not true_control(A).
legal(A,B) :- type_action(B), true_cell(d,C,A), true_cell(D,6,white), true_cell(E,4,A), true_cell(D,F,A), column_succ(E,D), row_succ(C,8), scan(_,C,G,_), not true_cell(G,F,_), not true_cell(D,C,A), not true_control(A).
legal(A,B) :- type_action(B), true_cell(c,C,A), true_cell(D,6,white), true_cell(E,4,A), true_cell(D,F,A), column_succ(E,D), row_succ(C,8), scan(_,C,G,_), not true_cell(G,F,_), not true_cell(D,C,A), not true_control(A).
legal(A,B) :- type_action(B), true_cell(c,C,A), true_cell(D,3,A), true_cell(E,F,A), true_cell(E,G,A), column_succ(D,E), column_succ(E,H), row_succ(C,8), scan(_,C,I,F), not true_cell(I,G,_), not true_cell(H,G,A), not true_control(A).
legal(A,B) :- type_action(B), true_cell(b,5,A), not true_cell(a,8,_), not true_control(A).
legal(A,B) :- type_action(B), true_cell(b,_,A), not true_cell(b,1,_), not true_control(A).
legal(A,B) :- type_action(B), true_cell(C,8,A), true_cell(D,8,A), true_cell(D,E,A), true_cell(F,G,A), column_succ(C,D), column_succ(H,F), row_succ(I,2), row_succ(E,G), not true_cell(H,E,_), not true_cell(D,I,A), not true_control(A).
legal(A,B) :- type_action(B), true_cell(C,6,A), true_cell(D,3,A), true_cell(D,E,A), true_cell(F,G,A), column_succ(C,D), column_succ(H,F), row_succ(I,3), row_succ(E,G), not true_cell(H,E,_), not true_cell(D,I,A), not true_control(A).
legal(black,A) :- type_action(A), true_cell(B,3,white), true_cell(C,D,black), true_cell(C,E,black), scan(C,E,e,8), scan(B,_,C,E), not true_cell(B,D,black), not true_control(black), not count_true_cell_2(64).
legal(A,B) :- type_action(B), true_cell(C,3,A), true_cell(D,3,A), true_cell(D,E,A), true_cell(F,G,A), column_succ(C,D), column_succ(H,F), row_succ(I,5), row_succ(E,G), not true_cell(H,E,_), not true_cell(D,I,A), not true_control(A).
legal(white,A) :- type_action(A), true_cell(B,2,black), true_cell(C,D,white), true_cell(C,E,white), scan(C,E,a,7), scan(B,_,C,E), not true_cell(B,D,white), not true_control(white), not count_true_cell_2(64).
legal(A,B) :- type_action(B), true_cell(C,D,white), true_cell(E,F,A), true_cell(E,D,G), true_cell(H,F,G), column_succ(C,E), scan(h,I,H,J), row_succ_closure(I,D), not true_cell(E,J,_), not true_cell(C,F,A), not true_control(A).
legal(A,B) :- type_action(B), true_cell(C,D,black), true_cell(C,E,A), true_cell(C,F,A), true_control(A), row_succ(G,D), row_succ(H,F), scan(C,H,I,E), row_succ_3_times(E,G), at_least_true_cell(62), not true_cell(I,E,_), not condition_4(_), not condition_3(_).
legal(A,B) :- type_action(B), true_cell(C,D,A), true_control(A), opponent(E,A), scan(C,F,G,D), scan(C,H,_,F), row_succ_2_times(_,D), at_least_true_cell(62), not true_cell(G,H,white), not true_cell(G,F,_), not at_least_true_cell_2(E,34), not condition_2(_), not condition_3(_).
legal(A,B) :- type_agent(A), type_action(B), not true_control(A), not exception(B).
legal(A,B) :- type_agent(A), type_action(B), not true_control(A), not at_least_true_cell(62), not at_least_true_cell_2(black,30).
legal(A,B) :- type_action(B), true_control(A), count_true_cell_2(64).
legal(A,B) :- type_action(B), true_control(A), at_least_true_cell(62), count_true_cell(_,24), not condition_2(_), not condition_6(_).
legal(A,B) :- type_action(B), opponent(A,C), condition_5(_), not condition_2(_), not condition_7(_), not condition_5(C), not condition_6(_).
legal_place(A,B,C) :- true_cell(B,D,A), true_cell(B,E,_), true_cell(B,F,G), true_control(A), row_succ(C,F), row_succ(E,D), scan(_,E,_,F), not true_cell(B,C,_), not true_control(G).
legal_place(A,B,C) :- true_cell(B,D,A), true_cell(B,E,_), true_cell(B,F,G), true_control(A), row_succ(F,C), row_succ(D,E), scan(_,E,_,F), not true_cell(B,C,_), not true_control(G).
legal_place(A,B,C) :- true_cell(D,C,A), true_cell(E,C,F), true_cell(G,C,_), true_cell(H,C,_), true_control(A), column_succ(B,E), column_succ(E,G), column_succ(H,D), neighbour(_,G,_,H,_), not true_cell(B,C,_), not true_control(F).
legal_place(A,B,C) :- true_cell(D,C,A), true_cell(E,C,F), true_cell(G,C,_), true_cell(H,C,_), true_control(A), column_succ(E,B), column_succ(G,E), column_succ(D,H), neighbour(_,G,_,H,_), not true_cell(B,C,_), not true_control(F).
legal_place(A,B,C) :- true_cell(D,E,F), true_control(A), neighbour(northeast,D,E,_,_), neighbour(_,B,C,D,E), not true_cell(B,C,_), not true_control(F).
condition(A) :- type_agent(A), not true_control(A), not at_least_true_cell(62), not at_least_true_cell_2(black,30).
condition_2(A) :- type_agent(A), not true_cell(h,7,_), not true_control(A).
condition_2(A) :- type_agent(A), not true_cell(h,1,A), not true_cell(a,1,_), not true_control(A).
condition_2(A) :- true_cell(_,3,A), not true_cell(a,7,_), not true_control(A).
condition_2(A) :- type_agent(A), not true_cell(h,1,_), not true_cell(d,3,white), not true_control(A).
condition_2(A) :- true_cell(h,7,A), not true_cell(h,8,_), not true_control(A).
condition_2(A) :- type_agent(A), not true_cell(c,8,_), not true_cell(a,8,black), not true_control(A).
condition_2(A) :- true_cell(g,2,A), not true_cell(h,1,_), not true_control(A).
condition_3(A) :- true_control(A), count_true_cell_2(64).
condition_3(A) :- true_cell(c,B,A), true_cell(C,3,A), true_cell(D,E,A), true_cell(D,F,A), column_succ(C,D), column_succ(D,G), row_succ(B,8), scan(_,B,H,E), not true_cell(H,F,_), not true_cell(G,F,A), not true_control(A).
condition_3(A) :- true_cell(h,7,A), not true_cell(h,8,_), not true_control(A).
condition_3(A) :- true_cell(_,1,A), not true_cell(b,1,_), not true_control(A).
row_succ_closure(A,B) :- row_succ(A,B).
row_succ_closure(A,B) :- row_succ(A,C), row_succ_closure(C,B).
row_succ_3_times(A,B) :- row_succ(A,C), row_succ(C,D), row_succ(D,B).
condition_4(A) :- true_cell(_,3,A), not true_cell(a,7,_), not true_control(A).
row_succ_2_times(A,B) :- row_succ(A,C), row_succ(C,B).
exception_2(A) :- true_cell(e,2,white), true_cell(a,3,A), true_cell(_,7,white).
exception_2(A) :- type_agent(A), true_cell(e,2,B), at_least_true_cell_2(B,29), not at_least_true_cell_2(A,39).
condition_5(A) :- type_agent(A), true_cell(e,B,C), true_cell(D,3,C), true_cell(E,B,white), true_cell(F,G,black), column_succ(E,F), scan(h,_,D,_), not true_cell(F,2,black), not true_cell(E,G,black), not true_control(black), not exception_2(A).
condition_5(A) :- type_agent(A), true_cell(h,_,black), true_cell(d,_,black), true_cell(B,8,white), true_cell(_,3,white), true_cell(C,1,white), column_succ(C,B), not true_cell(B,2,black), not true_control(black).
exception(A) :- input(B,A), not count_true_cell(_,19), not condition_4(_), not condition_5(B).
condition_6(A) :- true_cell(c,B,A), true_cell(C,3,A), true_cell(D,E,A), true_cell(D,F,A), column_succ(C,D), column_succ(D,G), row_succ(B,8), scan(_,B,H,E), not true_cell(H,F,_), not true_cell(G,F,A), not true_control(A).
condition_7(A) :- true_control(A), count_true_cell_2(64).
condition_7(A) :- type_agent(A), not true_control(A), not at_least_true_cell(62), not at_least_true_cell_2(black,30).
condition_7(A) :- true_cell(h,B,A), true_cell(C,8,white), true_cell(D,1,A), true_cell(C,E,A), column_succ(D,C), row_succ(B,6), scan(_,B,F,_), not true_cell(F,E,_), not true_cell(C,B,A), not true_control(A).
condition_7(A) :- true_cell(b,_,A), not true_cell(b,1,_), not true_control(A).
condition_7(A) :- type_agent(A), not true_cell(h,1,A), not true_cell(a,1,_), not true_control(A).
condition_7(A) :- true_cell(b,5,A), not true_cell(a,8,_), not true_control(A).
condition_7(A) :- true_cell(_,3,A), not true_cell(a,7,_), not true_control(A).
condition_7(A) :- type_agent(A), not true_cell(h,1,_), not true_cell(d,3,white), not true_control(A).
condition_7(A) :- type_agent(A), not true_cell(h,7,_), not true_control(A).
count_true_cell(C,N) :- type_agent(C), N = #count{ A,B : true_cell(A,B,C) }.
more_true_cell(A,B) :- count_true_cell(A,M), count_true_cell(B,N), M > N.
count_true_cell_2(N) :- N = #count{ A,B,C : true_cell(A,B,C) }.
at_least_true_cell(M) :- count_true_cell_2(N), M = 0..N.
at_least_true_cell_2(C,M) :- count_true_cell(C,N), M = 0..N.
