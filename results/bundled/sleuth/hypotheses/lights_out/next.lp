next_lit(A,B) :- does_press(_,A,C), beside(B,C), not true_lit(A,B).
next_lit(A,B) :- type_index(A), does_press(_,_,B), not true_lit(A,B), not exception(A).
next_lit(A,B) :- does_press(_,C,D), true_lit(A,B), not does_press(_,A,B), not beside(A,C), not beside(B,D).
next_lit(A,B) :- true_lit(A,B), not does_press(_,_,B), not does_press(_,A,_).
next_step(A) :- true_step(B), tick(B,A).
exception(A) :- type_index(A), does_press(_,B,_), B != A, not beside(A,B).
