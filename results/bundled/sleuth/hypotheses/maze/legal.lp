legal(A,east) :- type_agent(A), true_at(B,C), succ(B,D), not hedge(D,C).
legal(A,south) :- type_agent(A), true_at(B,C), succ(C,D), not hedge(B,D).
legal(A,west) :- type_agent(A), true_at(B,C), succ(D,B), not hedge(D,C).
legal(A,north) :- type_agent(A), true_at(B,C), succ(D,C), not hedge(B,D).
