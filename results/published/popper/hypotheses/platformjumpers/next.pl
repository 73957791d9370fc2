% next_coled/1: 150 of 3164 positives and 476 of 476 negatives, seed 0, bias level 0
next_coled(V1) :- does_col(_,V1).
next_coled(V1) :- true_coled(V1).
% next_rowed/1: 150 of 3073 positives and 567 of 567 negatives, seed 0, bias level 0
next_rowed(V1) :- true_rowed(V1).
next_rowed(V1) :- does_row(_,V1).
