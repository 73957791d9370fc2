legal(A,B) :- type_agent(A), type_action(B), not true_control(A).
legal_col(A,B) :- type_pos(B), true_control(A), not true_coled(B).
legal_jump(A,B,C,D,E) :- true_cell(F,B,C), true_cell(F,D,E), true_control(A), true_jumper(A,D,E), valid_move(A,B,C,D,E), not true_jumper(_,B,C), not legal_col(_,_), not legal_row(_,_).
legal_row(A,B) :- type_pos(B), true_control(A), not true_rowed(B).
