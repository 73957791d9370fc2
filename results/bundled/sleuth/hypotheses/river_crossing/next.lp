next_at(A,B) :- type_at_2(B), does_row(_,C,D), aboard(C,D,A), not true_boat(B).
next_at(A,B) :- true_at(A,B), not does_row(_,_,A), not does_row(_,A,_).
next_boat(A) :- type_at_2(A), not true_boat(A).
next_step(A) :- true_step(B), tick(B,A).
