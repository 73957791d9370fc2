next_cell(A,B,C) :- does_place(C,A,B).
next_cell(A,B,C) :- does_place(C,_,_), true_cell(A,B,C).
next_cell(A,B,C) :- does_place(C,D,E), true_cell(A,B,_), true_cell(F,G,C), neighbour(H,A,B,D,E), neighbour(H,F,G,A,B).
next_cell(A,B,C) :- does_place(_,D,E), true_cell(A,B,C), neighbour(_,A,B,D,B), not neighbour(_,A,B,D,E).
next_cell(A,B,C) :- does_place(_,D,E), true_cell(A,B,C), neighbour(_,D,B,D,E), not neighbour(_,A,B,D,E).
next_cell(h,A,B) :- true_cell(h,A,B), not does_place(_,h,_).
next_cell(a,A,B) :- true_cell(a,A,B), not does_place(_,a,_).
next_cell(A,8,B) :- true_cell(A,8,B), not does_place(_,_,8).
next_cell(A,1,B) :- true_cell(A,1,B), not does_place(_,_,1).
next_cell(A,B,C) :- true_cell(A,B,C), true_cell(D,B,C), not true_control(C), not column_succ_closure(A,D), not changes(A,B).
next_control(A) :- does(A,_).
column_succ_closure(A,B) :- column_succ(A,B).
column_succ_closure(A,B) :- column_succ(A,C), column_succ_closure(C,B).
changes(A,B) :- does_place(C,D,E), true_cell(A,B,_), true_cell(F,G,C), neighbour(H,A,B,D,E), neighbour(H,F,G,A,B).
changes(A,B) :- does_place(_,A,B).
