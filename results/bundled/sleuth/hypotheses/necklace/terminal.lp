terminal :- not exception.
terminal :- not exception_2.
terminal :- true_beads(A), true_strung(B,C,D,E), true_strung(A,F,D,G), true_strung(H,C,_,G), true_strung(I,F,J,E), succ(H,B), B != 3, not true_strung(_,C,J,E), not succ(I,A), not succ(B,A), not succ_3_times(B,A).
terminal :- true_strung(9,A,B,small), true_strung(7,_,B,large), true_strung(1,A,ball,large).
terminal :- true_strung(9,A,B,C), true_strung(_,_,D,E), not true_strung(_,A,D,C), not true_strung(_,A,B,E).
terminal :- true_strung(8,A,B,_), true_strung(C,A,_,D), succ_5_times(C,_), not true_strung(_,A,B,D), not exception_3.
terminal :- true_strung(A,B,C,_), true_strung(D,B,_,E), true_strung(F,_,G,H), succ(F,I), succ_5_times(D,I), succ_closure(A,D), not true_strung(_,B,C,E), not true_strung(_,B,G,H).
exception :- not true_beads(10).
exception_2 :- not true_beads(9).
exception_2 :- true_strung(9,_,A,B), true_strung(C,_,A,B), not true_beads(C).
exception_2 :- more_true_strung(_,_).
succ_3_times(A,B) :- succ(A,C), succ(C,D), succ(D,B).
succ_5_times(A,B) :- succ(A,C), succ(C,D), succ(D,E), succ(E,F), succ(F,B).
succ_2_times(A,B) :- succ(A,C), succ(C,B).
exception_3 :- true_beads(8), true_strung(4,jet,A,B), true_strung(C,D,A,small), true_strung(E,_,A,B), succ_2_times(E,C), D != jet.
exception_3 :- true_beads(A), true_strung(4,B,C,D), true_strung(_,B,C,large), true_strung(E,B,C,_), true_strung(F,B,_,D), succ(G,A), F != E, not true_strung(G,B,ball,D).
exception_3 :- true_strung(7,_,ball,A), true_strung(4,_,cube,_), not true_strung(3,_,_,A).
succ_closure(A,B) :- succ(A,B).
succ_closure(A,B) :- succ(A,C), succ_closure(C,B).
count_true_strung(B,N) :- type_colour(B), N = #count{ A,C,D : true_strung(A,B,C,D) }.
more_true_strung(A,B) :- count_true_strung(A,M), count_true_strung(B,N), M > N.
