legal(A,B) :- type_agent(A), type_action(B), B != mesh.
legal(A,B) :- type_agent(A), type_action(B), true_dials(C,_,D,_), D != C.
