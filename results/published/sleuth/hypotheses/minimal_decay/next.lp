next_value(5) :- does(_,pressButton).
next_value(A) :- does(_,noop), true_value(B), succ(A,B).
