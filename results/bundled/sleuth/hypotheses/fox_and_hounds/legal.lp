legal(A,B) :- type_agent(A), type_action(B), not true_control(A).
legal_move(A,B,C,D,E) :- true_cell(B,C,A), true_control(A), input_move(A,B,C,D,E), not true_cell(D,E,_).
