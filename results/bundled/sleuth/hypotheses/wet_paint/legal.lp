legal(A,B) :- type_agent(A), type_action(B), not true_control(A).
legal_brush(A,B,C) :- type_axis(B), type_index(C), true_control(A), not true_latest(B,C).
