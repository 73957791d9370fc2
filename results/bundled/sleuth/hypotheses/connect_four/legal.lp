legal(A,B) :- type_agent(A), type_action(B), not true_control(A).
legal_drop(A,B) :- type_column(B), true_control(A), not true_cell(B,6,_).
