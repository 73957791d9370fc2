legal(A,B) :- type_agent(A), type_action(B), not legal_move(A,_,_,_,_).
legal_move(A,B,C,D,E) :- true_cell(B,C,F,A), true_cell(D,E,G,H), true_control(A), diagonal(B,C,D,E), eatable(F,G), not true_control(H).
legal_move(A,B,C,D,E) :- true_cell(B,C,_,A), true_control(A), forward(B,C,D,E,A), input_move(A,B,C,D,E), not true_cell(D,E,_,_).
