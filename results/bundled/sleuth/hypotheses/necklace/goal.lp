goal(A,B) :- type_agent(A), type_score(B), not exception(B), not exception_2.
goal(A,0) :- type_agent(A), not true_beads(10).
goal(A,50) :- type_agent(A), true_beads(10), true_beads(B), true_strung(B,C,D,E), not true_strung(1,_,_,E), not true_strung(1,_,D,_), not true_strung(1,C,_,_).
goal(A,100) :- type_agent(A), true_beads(10), condition(50), not condition_2.
exception(A) :- type_score(A), A != 50.
exception_2 :- not true_beads(10).
exception_2 :- true_beads(A), true_strung(A,B,C,D), not true_strung(1,_,C,D), not true_strung(1,B,_,D), not true_strung(1,B,C,_).
condition(A) :- type_score(A), A != 50.
condition(A) :- type_score(A), not true_beads(10).
condition(A) :- type_score(A), true_beads(B), true_strung(B,C,D,E), not true_strung(1,_,D,E), not true_strung(1,C,_,E), not true_strung(1,C,D,_).
condition_2 :- true_beads(10), true_beads(A), true_strung(A,B,C,D), not true_strung(1,_,_,D), not true_strung(1,_,C,_), not true_strung(1,B,_,_).
