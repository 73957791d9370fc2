terminal :- true_cell(3,A,3), true_cell(2,A,B), true_cell(B,A,2), true_cell(C,A,C), B != 1, not in_line(B,B,C,_,_,_).
terminal :- count_true_cell(16).
terminal :- true_cell(A,B,3), true_cell(C,D,_), in_line(_,A,B,C,D,_), index(B), at_least_true_cell(9).
count_true_cell(N) :- N = #count{ A,B,C : true_cell(A,B,C) }.
at_least_true_cell(M) :- count_true_cell(N), M = 0..N.
