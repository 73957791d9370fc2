next_color(A,B) :- does_mark(_,A,B).
next_color(A,B) :- true_color(A,B).
