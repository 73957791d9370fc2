legal_move(A,B,C) :- type_agent(A), true_on(d4,C), true_on(D,d4), smaller(B,D), not true_on(_,B), not true_on(_,D).
legal_move(A,d1,B) :- type_agent(A), true_on(d1,C), peg(B), C != B, not true_on(C,B), not smaller(C,_).
legal_move(A,B,C) :- type_agent(A), type_disc(B), peg(C), not true_on(_,B), not exception(C), not exception_2(B,C).
exception(A) :- true_on(B,A), true_on(_,B).
exception_2(A,B) :- type_disc(A), true_on(C,B), not fits(A,C).
