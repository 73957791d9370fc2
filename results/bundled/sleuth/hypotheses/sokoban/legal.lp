legal_push(A,east) :- type_agent(A), true_at(B,C), true_crate(D,C), floor(_,D), floor(C,C), succ(B,D), not true_step(29).
legal_push(A,west) :- type_agent(A), true_at(B,C), true_crate(D,C), neighbour(D,C,west,E,_), succ(D,B), not true_crate(E,C).
legal_push(A,B) :- type_agent(A), true_at(C,D), true_crate(E,F), neighbour(C,D,B,C,F), neighbour(E,F,B,C,G), not true_crate(C,G).
legal_walk(A,B) :- type_agent(A), true_at(C,D), neighbour(C,D,B,E,F), not true_crate(E,F).
