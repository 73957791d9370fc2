legal(A,B) :- type_agent(A), type_action(B), not true_control(A).
legal_move(A,B,C,D,E) :- type_index(D), type_index(E), true_control(A), true_location_by_owns(B,C,A), not true_location_by_type(B,C,pawn).
true_location_by_owns(A,B,C) :- true_location(A,B,D), owns(D,C).
true_location_by_type(A,B,C) :- true_location(A,B,D), type(D,C).
