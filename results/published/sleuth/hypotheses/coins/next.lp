next_cell(A,zerocoins) :- does_jump(_,A,_).
next_cell(A,twocoins) :- does_jump(_,_,A).
next_cell(A,B) :- does_jump(_,C,D), true_cell(A,B), C != A, D != A.
next_step(A) :- true_step(B), succ(B,A).
