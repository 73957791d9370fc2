next_knight(A,B) :- does_visit(_,A,B).
next_visited(A,B) :- does_visit(_,A,B).
next_visited(A,B) :- true_visited(A,B).
