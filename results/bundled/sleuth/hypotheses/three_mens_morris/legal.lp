legal(A,B) :- type_agent(A), type_action(B), not true_control(A).
legal_place(A,B,C) :- type_index(B), type_index(C), true_control(A), not true_cell(B,C,_), not true_in_hand(A,0).
legal_slide(A,B,C,D,E) :- true_cell(B,C,A), true_control(A), true_in_hand(A,0), joined(B,C,D,E), not true_cell(D,E,_).
