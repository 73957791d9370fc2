legal_move(A,B,C) :- type_agent(A), type_pos(C), true_cell(B,D,b), D != C, not succ_2_times(C,D), not succ_2_times(D,C).
legal_move(A,B,C) :- type_agent(A), type_pos(B), true_cell(D,C,b), D != B, not succ_2_times(B,D), not succ_2_times(D,B).
succ_2_times(A,B) :- succ(A,C), succ(C,B).
