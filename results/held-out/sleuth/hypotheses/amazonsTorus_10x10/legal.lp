legal(A,B) :- type_agent(A), type_action(B), not true_turn(A,_).
legal_fire(A,B,C) :- true_justMoved(D,E), true_turn(A,_), oneInDir(B,C,D,E,_), not true_cell(B,C,_).
legal_fire(A,B,C) :- true_justMoved(D,E), true_turn(A,_), queenMove(B,C,D,E), not true_cell(B,C,_).
legal_move(A,B,C,D,E) :- true_cell(B,C,A), true_turn(A,move), oneInDir(B,C,D,E,_), not true_cell(D,E,_).
legal_move(A,B,C,D,E) :- true_cell(B,C,A), true_cell(_,C,A), true_turn(A,move), true_turn(F,_), input_move(F,B,C,D,E), not true_cell(D,E,_).
