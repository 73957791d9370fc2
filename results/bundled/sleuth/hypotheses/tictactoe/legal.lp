legal(A,B) :- type_agent(A), type_action(B), not true_control(A).
legal_mark(A,B,C) :- true_cell(B,C,b), true_control(A).
