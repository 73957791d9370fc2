legal(A,B) :- type_agent(A), type_action(B), not true_control(A).
legal_play(A,B,C,D,E,F,G) :- type_index(F), type_index(G), true_cell(B,C,A), true_control(A), knightmove(B,C,D,E), not true_cell(D,E,_), not distinctcell(B,C,F,G).
legal_play(A,B,C,D,E,F,G) :- true_cell(B,C,A), true_control(A), knightmove(B,C,D,E), knightmove(D,E,F,G), not true_cell(D,E,_), not true_cell(F,G,_).
