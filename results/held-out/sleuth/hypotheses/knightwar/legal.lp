legal(A,B) :- type_action(B), true_cell(C,D,A), true_cell(C,D,E), E != A.
legal_move(A,B,C,D,E) :- true_cell(B,C,A), knightmove(B,C,D,E), not legal(A,_).
