legal(A,B) :- type_agent(A), type_action(B), not true_control(A).
legal_clobber(A,B,C,D,E) :- true_cell(B,C,A), true_cell(D,E,F), true_control(A), adjacent(B,C,D,E), not true_control(F).
