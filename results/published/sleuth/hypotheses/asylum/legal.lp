legal(A,B) :- type_agent(A), type_action(B).
legal_move(A,B,C,D,E) :- type_file_type(D), type_rank_type(E), true_color(F,A), true_control(A), true_location(B,C,F).
legal_place(A,B,C,D) :- type_file_type(C), type_rank_type(D), true_color(B,A), true_control(A), not true_location(_,_,B), not true_location(C,D,_).
