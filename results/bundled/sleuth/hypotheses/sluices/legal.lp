legal_turn(A,B) :- type_agent(A), channel(B,C,D), not true_crop(D,ripe), not true_gate(B,C).
