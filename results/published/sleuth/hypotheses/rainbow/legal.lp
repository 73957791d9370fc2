legal_mark(A,B,C) :- type_agent(A), type_pos(B), type_hue(C), not true_color(B,_).
