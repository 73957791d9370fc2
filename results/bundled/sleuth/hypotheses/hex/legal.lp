legal(A,B) :- type_agent(A), type_action(B), not true_control(A).
legal_place(A,B,C) :- type_column(B), type_row(C), true_control(A), not true_cell(B,C,_).
