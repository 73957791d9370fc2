legal(A,B) :- type_agent(A), type_action(B), not true_control(A).
legal_place(A,B,C) :- type_row(B), type_col(C), true_control(A), not true_cell(B,C,_), not imaginary(B,C).
