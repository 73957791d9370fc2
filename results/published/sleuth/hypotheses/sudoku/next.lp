next_cell(A,B,C,D,E) :- does_mark(_,A,B,C,D,E).
next_cell(A,B,C,D,E) :- does_mark(_,_,_,_,_,_), true_cell(A,B,C,D,E), not does_mark(_,A,B,C,D,_).
