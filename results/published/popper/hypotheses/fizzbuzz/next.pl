% next_count/1: 150 of 478 positives and 1000 of 16497 negatives, seed 0, bias level 0
next_count(V1) :- succ(V2,V1), true_count(V2).
% next_success/1: 150 of 485 positives and 1000 of 16490 negatives, seed 0, bias level 0
next_success(V1) :- succ(V1,V2), divisible(V2,V1), does_say(_,V2).
next_success(V1) :- true_success(V1), true_count(V2), V2 = 4.
next_success(V1) :- true_success(V1), succ(V1,V2), V2 = 4.
next_success(V1) :- true_success(V1), V1 = 4, does_say(_,V3), V3 = fizz.
next_success(V1) :- succ(V2,V1), true_success(V2), minus(V3,V1,V2), true_count(V3).
next_success(V1) :- true_success(V1), true_count(V2), V3 = 4, less_than(V2,V3).
next_success(V1) :- true_success(V1), succ(V1,V3), minus(V2,V3,V1), true_count(V2).
next_success(V1) :- true_count(V1), true_success(V2), minus(V1,V2,V3), less_than(V3,V2).
next_success(V1) :- true_count(V2), succ(V3,V2), V3 = 4, less_than(V1,V3).
next_success(V1) :- true_success(V1), V1 = 4, true_count(V2), divisible(V2,V1).
next_success(V1) :- true_success(V1), V1 = 4, does_say(_,V3), V3 = fizzbuzz.
