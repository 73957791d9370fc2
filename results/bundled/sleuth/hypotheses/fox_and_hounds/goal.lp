goal(A,100) :- type_agent(A), not true_cell(_,1,_), not condition(A).
goal(A,0) :- type_agent(A), not has_other_value(_).
goal(A,100) :- true_cell(b,B,A), true_cell(C,D,E), true_cell(F,B,_), column_succ(C,F), input_move(E,C,D,b,B), not row_succ(_,D).
goal(fox,100) :- true_cell(_,8,fox).
goal(fox,100) :- true_cell(A,7,B), true_cell(C,D,_), true_cell(E,D,_), true_cell(F,D,_), true_cell(G,H,_), beside(I,A), column_succ(F,G), input_move(B,C,D,I,H), column_succ_4_times(C,E), not row_succ_2_times(_,D).
goal(fox,100) :- true_cell(A,_,fox), true_cell(B,C,D), true_cell(E,C,D), true_cell(F,C,_), true_cell(G,C,_), true_cell(H,_,_), true_control(D), beside(F,h), column_succ(B,H), column_succ_2_times(G,F), not beside(H,E), not beside(F,A), not column_succ_3_times(H,A), not exception_3.
goal(A,0) :- true_control(A).
row_succ_2_times(A,B) :- row_succ(A,C), row_succ(C,B).
exception(hounds) :- true_cell(A,_,_), not column_succ(_,A).
condition(A) :- true_control(A).
condition(A) :- type_agent(A), true_control(B), not true_cell(b,4,A), not true_cell(_,8,fox), not true_cell(_,1,B).
condition(A) :- type_agent(A), true_cell(_,B,hounds), row_succ_2_times(_,B), not true_cell(g,7,A), not true_cell(_,8,fox), not exception(A).
condition(A) :- type_agent(A), true_cell(_,1,_), not true_cell(e,1,_), not true_cell(b,2,hounds), not true_cell(_,8,fox).
condition(A) :- type_agent(A), not true_cell(g,1,hounds), not true_cell(c,7,_), not true_cell(a,_,fox), not true_cell(_,8,fox).
condition(A) :- true_cell(B,_,A), beside(B,g), not true_cell(_,8,fox).
condition(A) :- type_agent(A), true_cell(e,B,C), not true_cell(a,B,C), not true_cell(_,8,fox), not true_cell(_,2,hounds).
column_succ_2_times(A,B) :- column_succ(A,C), column_succ(C,B).
column_succ_3_times(A,B) :- column_succ(A,C), column_succ(C,D), column_succ(D,B).
exception_2 :- true_cell(_,A,hounds), row_succ_2_times(_,A).
column_succ_4_times(A,B) :- column_succ(A,C), column_succ(C,D), column_succ(D,E), column_succ(E,B).
has_other_value(fox) :- true_cell(_,8,fox).
has_other_value(fox) :- true_cell(A,_,fox), true_cell(B,C,D), true_cell(E,C,D), true_cell(F,C,_), true_cell(G,C,_), true_cell(H,_,_), true_control(D), beside(F,h), column_succ(B,H), column_succ_2_times(G,F), not beside(H,E), not beside(F,A), not column_succ_3_times(H,A), not exception_2.
has_other_value(A) :- true_cell(b,B,A), true_cell(C,D,E), true_cell(F,B,_), column_succ(C,F), input_move(E,C,D,b,B), not row_succ(_,D).
has_other_value(fox) :- true_cell(A,7,B), true_cell(C,D,_), true_cell(E,D,_), true_cell(F,D,_), true_cell(G,H,_), beside(I,A), column_succ(F,G), input_move(B,C,D,I,H), column_succ_4_times(C,E), not row_succ_2_times(_,D).
has_other_value(A) :- type_agent(A), not true_cell(_,1,_), not condition(A).
exception_3 :- true_cell(_,A,hounds), row_succ_2_times(_,A).
