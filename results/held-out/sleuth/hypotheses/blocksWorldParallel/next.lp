next_clear(A) :- true_clear(A), not does_do(_,_,_,_,_,A), not does_do(_,_,_,A,_,_).
next_clear(A) :- true_on(B,A), not does_do(_,_,_,_,_,B), not does_do(_,_,_,B,_,_).
next_on(A,B) :- does_do(_,_,A,B,_,_), true_clear(B).
next_on(A,B) :- does_do(_,_,_,_,A,B), true_clear(B).
next_on(A,B) :- true_on(A,B), not does_do(_,_,_,_,A,_), not does_do(_,_,A,_,_,_).
next_step(A) :- true_step(B), succ(B,A).
next_table(A) :- true_on(A,_), not does_do(_,_,_,_,_,A), not does_do(_,_,_,A,_,_).
next_table(A) :- true_table(A), not does_do(_,_,_,_,A,_), not does_do(_,_,A,_,_,_).
