terminal :- not exception.
exception :- scan(A,B,_,_), not true_cell(A,B,_).
exception :- scan(A,_,_,B), not true_cell(A,B,_).
