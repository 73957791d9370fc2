next_cell(A,B,C) :- does_clobber(C,_,_,A,B).
next_cell(A,B,C) :- true_cell(A,B,C), not does_clobber(_,_,B,A,_), not does_clobber(_,A,_,_,B).
next_control(A) :- does(A,_).
