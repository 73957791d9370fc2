legal_move(A,B,C) :- type_agent(A), true_position(_,D,E), field(B,C), neighbor(B,C,D,E).
