next_cell(A,B,wn) :- does_place(_,A,B).
next_cell(A,B,C) :- true_cell(A,B,C), not does_place(_,A,B).
next_points(A) :- true(_), true_points(A).
next_points(A) :- true_points(B), succ(B,A), not true(_).
