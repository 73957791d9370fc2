goal(A,100) :- type_agent(A), not exception.
goal(A,0) :- type_agent(A), true_dials(_,_,B,C), succ(C,D), succ(B,E), succ(E,F), succ(D,G), succ(G,H), succ(F,I), succ(I,J), succ(H,K), not true_dials(B,C,_,_), not true_dials(E,D,_,_), not true_dials(F,G,_,_), not true_dials(I,H,_,_), not true_dials(J,K,_,_).
goal(A,50) :- type_agent(A), condition, not condition_2.
succ_2_times(A,B) :- succ(A,C), succ(C,B).
exception :- true_dials(A,_,B,C), succ(A,B), not succ(C,A).
exception :- true_dials(_,_,A,B), succ(C,B), succ(D,A), succ(E,D), succ(F,C), not true_dials(F,_,_,D), not true_dials(D,C,_,_), not true_dials(E,D,C,_), not true_dials(C,E,F,_).
exception :- true_dials(A,B,_,C), succ_2_times(A,C), not succ(B,A).
condition :- true_dials(A,_,B,C), succ(A,B), not succ(C,A).
condition :- true_dials(_,_,A,B), succ(C,B), succ(D,A), succ(E,D), succ(F,C), not true_dials(F,_,_,D), not true_dials(D,C,_,_), not true_dials(E,D,C,_), not true_dials(C,E,F,_).
condition :- true_dials(A,B,_,C), succ_2_times(A,C), not succ(B,A).
condition_2 :- true_dials(_,_,A,B), succ(B,C), succ(A,D), succ(D,E), succ(C,F), succ(F,G), succ(E,H), succ(H,I), succ(G,J), not true_dials(A,B,_,_), not true_dials(D,C,_,_), not true_dials(E,F,_,_), not true_dials(H,G,_,_), not true_dials(I,J,_,_).
