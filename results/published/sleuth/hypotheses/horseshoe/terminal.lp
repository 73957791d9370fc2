terminal :- not exception.
succ_closure(A,B) :- succ(A,B).
succ_closure(A,B) :- succ(A,C), succ_closure(C,B).
exception :- true_cell(A,B), true_cell(C,D), true_control(D), true_step(E), adjacent(A,C), succ_closure(E,_), not role(B).
