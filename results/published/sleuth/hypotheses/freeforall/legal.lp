legal(A,B) :- type_agent(A), type_action(B), not true_control(A).
legal_move(A,B,C,D,E) :- true_cell(B,C,A), true_cell(D,E,F), true_control(A), input_move(_,B,C,D,E), onboard(D,_), not true_control(F), not ell(B,C,D,E).
legal_move(A,B,C,D,E) :- true_cell(B,C,A), true_control(A), ell(B,C,D,E), onboard(D,E), not true_cell(D,E,_).
