next_crashed(A) :- type_agent(A), not exception(A).
next_cycle(A,B,C) :- does_ride(C,D), true_cycle(E,F,C), neighbour(G,A,B,E,F), opposite(G,D), not next_crashed(C).
next_heading(A,B) :- does_ride(A,B).
next_trail(A,B) :- does_ride(C,D), does_ride(E,F), true_cycle(G,H,C), true_cycle(I,J,E), neighbour(F,I,J,A,B), not neighbour(D,G,H,A,B).
next_trail(A,B) :- true_trail(A,B).
exception(A) :- does_ride(_,B), true_cycle(C,D,A), neighbour(B,C,D,E,F), next_trail(E,F), not true_trail(E,F).
