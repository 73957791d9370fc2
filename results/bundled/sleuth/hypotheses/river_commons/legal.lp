legal(A,rest) :- type_agent(A).
legal(A,pick) :- true_apple(B), true_at(A,B).
legal(A,clean) :- true_at(A,river).
legal_walk(A,B) :- true_at(A,C), path(B,C).
