legal(A,B) :- type_agent(A), type_action(B), not true_control(A).
legal_move(white,A,B,C,D,E) :- type_file(D), true_cell(B,C,A), true_cell(F,E,A), true_control(white), D != B, not true_cell(F,C,wk), not condition(_,C).
legal_move(white,wr,A,B,A,C) :- type_rank(C), true_cell(A,B,wr), true_control(white), C != B, not condition(A,C).
legal_move(white,A,B,C,D,E) :- true_cell(B,C,A), true_control(white), kingmove(B,C,D,E), not condition(D,E), not exception(A,C,E).
legal_move(A,B,C,D,E,F) :- true_cell(C,D,B), true_cell(E,D,_), true_control(A), kingmove(E,F,_,D).
condition(A,B) :- type_file(A), type_rank(B), not true_cell(A,B,b).
condition(A,B) :- true_cell(C,D,bk), kingmove(A,B,C,D).
exception(wr,A,B) :- type_rank(A), type_rank(B), B != A.
