legal(A,B) :- type_agent(A), type_action(B), not true_control(A).
legal_dig(A,B,C) :- type_index(B), type_index(C), true_control(A), not true_height(B,C,0), not spring(B,C).
