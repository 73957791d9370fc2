legal_toggle(A,B,C) :- type_agent(A), type_pos(B), type_pos(C).
