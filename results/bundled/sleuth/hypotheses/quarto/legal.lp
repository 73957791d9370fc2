legal(A,B) :- type_agent(A), type_action(B), not true_control(A).
legal_give(A,B) :- true_control(A), true_unused(B), not true_held(_).
legal_place(A,B,C) :- type_index(B), type_index(C), true_control(A), true_held(_), not true_cell(B,C,_).
