next_chosen(A) :- does_choose(_,A).
next_chosen(A) :- true_chosen(A).
