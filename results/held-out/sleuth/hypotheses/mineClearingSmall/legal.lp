legal(A,B) :- type_agent(A), type_action(B).
legal_fire(A,B) :- type_agent(A), type_firepattern(B), true_controlallow(fire).
legal_move(A,west) :- type_agent(A), true_controlallow(move), not true_ship(1,_).
legal_move(A,south) :- type_agent(A), true_controlallow(move), not true_ship(_,5).
legal_move(A,north) :- type_agent(A), true_controlallow(move), not true_ship(_,1).
legal_move(A,east) :- type_agent(A), true_controlallow(move), true_ship(B,_), not successor_5_times(_,B).
successor_5_times(A,B) :- successor(A,C), successor(C,D), successor(D,E), successor(E,F), successor(F,B).
