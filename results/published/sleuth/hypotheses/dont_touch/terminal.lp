terminal :- line_of_2(A), A != b.
line_of_2(A) :- true_cell(B,C,A), true_cell(D,C,A), succ(B,D).
line_of_2(A) :- true_cell(B,C,A), true_cell(B,D,A), succ(C,D).
