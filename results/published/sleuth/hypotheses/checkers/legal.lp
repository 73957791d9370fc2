legal(A,B) :- type_agent(A), type_action(B), not true_control(A).
legal_jump(A,B,C,D,E) :- true_control(A), true_location(B,C,F), true_location(G,H,I), cellbetween(B,C,D,E,G,H), input_jump(A,B,C,D,E), owns(F,A), I != F, not true_location(D,E,_).
legal_move(A,B,C,D,E) :- true_control(A), true_location(B,C,F), input_move(A,B,C,D,E), owns(F,A), not true_location(D,E,_), not legal_jump(_,_,_,_,_).
