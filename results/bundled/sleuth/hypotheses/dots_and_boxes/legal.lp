legal(A,B) :- type_agent(A), type_action(B), not true_control(A).
legal_draw(A,B,C,D) :- true_control(A), slot(B,C,D), not true_line(B,C,D).
