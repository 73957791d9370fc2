% next_count/1: 8 of 478 positives and 100 of 16497 negatives, seed 0, bias level 0
next_count(V0) :- true_count(V1), succ(V1,V0).
% next_success/1: 8 of 485 positives and 100 of 16490 negatives, seed 0, bias level 0
next_success(V0) :- true_success(V0).
