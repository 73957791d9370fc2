goal(A,0) :- type_agent(A), not exception.
goal(A,100) :- type_agent(A), true_won(B), successor_10_times(_,B).
successor_10_times(A,B) :- successor(A,C), successor(C,D), successor(D,E), successor(E,F), successor(F,G), successor(G,H), successor(H,I), successor(I,J), successor(J,K), successor(K,B).
exception :- true_won(A), successor_10_times(_,A).
