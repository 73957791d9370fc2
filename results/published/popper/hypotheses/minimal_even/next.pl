% next_chosen/1: 150 of 191 positives and 667 of 667 negatives, seed 0, bias level 0
next_chosen(V1) :- does_choose(_,V1).
next_chosen(V1) :- true_chosen(V1).
