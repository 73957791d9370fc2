terminal :- not exception.
exception :- true_box(A,_,_), not true_box(A,2,_).
exception :- row(A), not true_box(A,1,_).
