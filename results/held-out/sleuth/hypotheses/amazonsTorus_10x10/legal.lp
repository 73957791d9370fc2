legal(A,B) :- type_agent(A), type_action(B), not true_turn(A,_).
legal_fire(A,B,C) :- true_justMoved(D,E), true_turn(A,_), oneInDir(B,C,D,E,_), not true_cell(B,C,_).
legal_fire(A,B,C) :- true_justMoved(D,E), true_turn(A,_), queenMove(B,C,D,E), not true_cell(B,C,_).
legal_move(A,B,C,D,E) :- true_cell(B,C,A), true_turn(A,move), oneInDir(B,C,D,E,_), not true_cell(D,E,_).
legal_move(A,B,C,D,E) :- true_cell(B,C,A), true_cell(F,C,A), true_turn(A,move), nextIndex(G,F), oneInDir(B,C,F,H,_), queenMove(B,C,D,E), not true_cell(D,E,_), not true_cell(G,H,_).
legal_move(A,B,C,D,E) :- true_cell(B,C,A), true_cell(F,C,A), true_turn(A,move), nextIndex(C,G), queenMoveDir(C,D,E,F,_), not true_cell(D,E,arrow), not true_cell(D,E,_), not true_cell(G,C,white).
