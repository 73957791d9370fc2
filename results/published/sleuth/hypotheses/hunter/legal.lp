legal_move(A,B,C,D,E) :- type_agent(A), true_cell(B,C,knight), knightmove(B,C,D,E).
