legal(A,B) :- type_agent(A), type_action(B), not true_control(A).
legal_play(A,B,C) :- type_index(B), type_index(C), true_control(A), not true_cell(B,C,_).
