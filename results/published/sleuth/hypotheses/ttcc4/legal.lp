legal(A,B) :- type_agent(A), type_action(B), not true_control(A).
legal_checkermove(A,B,C,D,E) :- true_control(A), input_checkermove(_,B,C,D,E), true_cell_by_piece(B,C,checker,A), not true_cell(D,E,_).
legal_drop(A,B) :- true_control(A), chute(B), not true_cell(1,B,_).
legal_jump(A,B,C,D,E,F,G) :- true_cell(B,C,H), true_cell(D,E,I), true_control(A), input_jump(A,B,C,D,E,F,G), piece(H,checker,A), not true_cell(F,G,_), not piece(I,_,A).
legal_knightmove(A,B,C,D,E) :- true_control(A), input_knightmove(A,B,C,D,E), true_cell_by_piece(B,C,knight,A), not true_cell_by_piece(D,E,_,A).
legal_pawnmove(A,B,C,D,E) :- true_control(A), jumpable(B,C,D,E,_,_), true_cell_by_piece(B,C,pawn,A), true_cell_by_piece(D,E,_,F), not true_control(F).
legal_pawnmove(A,B,C,D,E) :- true_control(A), onboard(D,E), orthogonal(B,C,D,E), true_cell_by_piece(B,C,pawn,A), not true_cell(D,E,_).
true_cell_by_piece(A,B,C,D) :- true_cell(A,B,E), piece(E,C,D).
