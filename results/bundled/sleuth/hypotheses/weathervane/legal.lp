legal(A,B) :- type_agent(A), type_action(B), not true_control(A).
legal_drop(gold,A,B) :- type_index(A), type_index(B), true_cell(C,_,_), true_wind(D), not true_cell(A,C,_), not neighbour(D,_,_,_,B).
legal_drop(A,B,C) :- type_index(B), type_index(C), true_control(A), true_wind(D), neighbour(D,_,E,_,_), not true_cell(E,C,_), not neighbour(D,_,_,B,C), not exception(A,B).
exception(gold,A) :- true_cell(A,3,_), true_cell(A,2,_).
