legal(A,B) :- type_agent(A), type_action(B), not true_control(A).
legal_mark(A,B,C,D) :- type_index(B), type_index(C), type_digit(D), true_control(A), not true_cell(B,C,_), not true_latest(D).
