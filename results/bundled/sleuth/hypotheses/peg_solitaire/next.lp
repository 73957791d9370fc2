next_peg(A) :- does_jump(_,_,A).
next_peg(A) :- does_jump(_,B,_), true_peg(A), not does_jump(_,A,_), not leap(B,A,_).
next_peg(A) :- does_jump(_,_,B), true_peg(A), not does_jump(_,A,_), not leap(B,A,_).
