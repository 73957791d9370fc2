legal(A,B) :- type_agent(A), type_action(B), not true_control(A).
legal_move(A,B,C,D,E,F) :- true_cell(C,D,B), true_cell(C,G,B), true_cell(E,F,_), true_control(A), adjacent(D,F), true_cell_by_piece_owner_type(C,G,_,_).
legal_move(A,B,C,D,E,F) :- true_cell(C,D,B), true_control(A), kingmove(C,D,G,H), pawn_capture(E,F,G,H,black).
true_cell_by_piece_owner_type(A,B,C,D) :- true_cell(A,B,E), piece_owner_type(E,C,D).
