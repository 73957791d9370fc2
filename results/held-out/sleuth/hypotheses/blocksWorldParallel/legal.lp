legal_do(A,su,B,C,D,E) :- type_agent(A), true_clear(B), true_clear(C), true_clear(D), true_on(D,E), true_table(B), partOfGame1(B), partOfGame1(C), partOfGame2(D), C != B.
legal_do(A,us,B,C,D,E) :- type_agent(A), true_clear(B), true_clear(D), true_clear(E), true_on(B,C), true_table(D), partOfGame1(C), partOfGame2(D), partOfGame2(E), E != D.
legal_do(A,uu,B,C,D,E) :- type_agent(A), true_clear(B), true_clear(D), true_on(B,C), true_on(D,E), partOfGame1(C), partOfGame2(D).
legal_do(A,ss,B,C,D,E) :- type_agent(A), true_clear(B), true_clear(D), true_on(C,_), true_on(E,_), true_table(B), true_table(D), partOfGame1(B), partOfGame1(C), partOfGame2(D), partOfGame2(E).
