legal_move1(explorer,nowhere).
legal_move1(explorer,east) :- true_blockedNorth(_,A), true_control(explorer), true_location(explorer,A,B), not true_blockedEast(A,B).
legal_move1(explorer,north) :- true_blockedNorth(_,A), true_control(explorer), true_location(explorer,B,A), not true_blockedNorth(B,A).
legal_move1(explorer,west) :- true_control(explorer), true_location(explorer,A,B), s___2b__2b_(C,A), not true_blockedEast(C,B).
legal_move1(explorer,south) :- true_control(explorer), true_location(explorer,A,B), s___2b__2b_(C,B), not true_blockedNorth(A,C).
legal_move2(mummy,east,nowhere) :- true_blockedNorth(_,A), true_control(mummy), true_location(mummy,A,B), not true_blockedEast(A,B).
legal_move2(mummy,nowhere,nowhere) :- true_blockedNorth(A,_), true_control(explorer), true_location(mummy,B,A), not true_blockedEast(B,A).
legal_move2(mummy,A,B) :- type_move1(A), true_control(mummy), nextCell(B,_,_,C,D), not nextCell(A,C,D,_,_).
