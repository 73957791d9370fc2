next_beads(A) :- true_beads(B), succ(B,A).
next_strung(A,B,C,D) :- does_thread(_,B,C,D), true_beads(E), succ(E,A).
next_strung(A,B,C,D) :- true_strung(A,B,C,D).
