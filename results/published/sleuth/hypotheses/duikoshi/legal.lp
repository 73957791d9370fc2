legal(A,B) :- type_agent(A), type_action(B), not true_control(A).
legal_mark(A,B,C,D) :- type_pos(D), true_cell(B,C,b), true_control(A), not true_cell(_,C,D), not true_cell(B,_,D).
