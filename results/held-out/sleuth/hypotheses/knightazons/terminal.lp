terminal :- not exception.
terminal :- at_least_true_cell(82), not true_cell(8,7,_).
exception :- true_cell(A,B,C), knightmove(A,B,D,E), role(C), not true_cell(D,E,_), not true_control(C).
exception :- index(A), not true_cell(_,A,arrow).
count_true_cell(N) :- N = #count{ A,B,C : true_cell(A,B,C) }.
at_least_true_cell(M) :- count_true_cell(N), M = 0..N.
