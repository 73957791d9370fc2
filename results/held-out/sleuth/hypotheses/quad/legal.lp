legal(A,B) :- type_agent(A), type_action(B), not true_control(A).
legal_block(A,B,C) :- true_cell(B,C,b), true_control(A), not true_white(A,0).
legal_mark(A,B,C) :- true_cell(B,C,b), true_control(A).
