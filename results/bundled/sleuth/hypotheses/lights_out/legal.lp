legal_press(A,B,C) :- type_agent(A), type_index(B), type_index(C).
