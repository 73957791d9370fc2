legal_row(A,B,C) :- type_agent(A), true_at(B,D), true_at(C,D), true_boat(D), crew(B,C), serves(B,_), not exception.
legal_row(A,B,C) :- type_agent(A), true_at(B,D), true_boat(D), serves(C,B), serves(_,E), not true_at(E,D).
legal_row(A,B,C) :- type_agent(A), crew(B,C), knight(C), not exception_2(C), not exception_3(B,C).
legal_row(A,B,C) :- type_agent(A), opposite(_,D), serves(C,B), not true_at(_,D).
condition(A,B) :- true_at(A,C), true_boat(C), serves(B,A), serves(_,D), not true_at(D,C).
exception :- condition(_,_).
exception_2(A) :- true_at(A,B), not true_boat(B).
exception_3(A,B) :- type_person(B), true_at(C,D), true_at(E,D), serves(C,A), E != A, not aboard(B,C,E), not serves(E,B).
exception_3(A,B) :- true_at(C,D), serves(E,A), serves(C,B), not true_at(E,D).
