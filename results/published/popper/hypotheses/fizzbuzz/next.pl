% next_count/1: 150 of 478 positives and 1000 of 16497 negatives, seed 0, bias level 0
next_count(V1) :- succ(V2,V1), true_count(V2).
% next_success/1: 150 of 485 positives and 1083 of 16490 negatives, seed 0, bias level 1
next_success(V1) :- true_success(V1), true_count(V2), V2 = 6.
next_success(V1) :- V1 = 30, succ(V2,V1), true_success(V2).
next_success(V1) :- true_success(V1), V3 = 4, minus(V1,V2,V3), V2 = 6.
next_success(V1) :- true_success(V1), V1 = 0, does_say(_,V3), V3 = buzz.
next_success(V1) :- true_success(V1), true_count(V2), succ(V3,V2), V3 = 30.
next_success(V1) :- V1 = 6, succ(V1,V2), does_say(_,V3), divisible(V3,V2).
next_success(V1) :- V1 = 7, succ(V1,V2), minus(V3,V1,V2), does_say(_,V3).
next_success(V1) :- true_success(V1), V1 = 0, does_say(_,V3), V3 = fizzbuzz.
next_success(V1) :- true_success(V1), V1 = 2, does_say(_,V3), V3 = fizzbuzz.
next_success(V1) :- true_success(V1), V2 = 6, minus(V1,V2,V3), succ(V3,V2).
next_success(V1) :- true_success(V1), does_say(_,V3), succ(V2,V3), V2 = 4.
next_success(V1) :- true_success(V1), V3 = 6, minus(V1,V3,V2), divisible(V2,V3).
next_success(V1) :- true_success(V1), does_say(_,V2), V3 = 6, divisible(V2,V3).
next_success(V1) :- true_success(V1), V1 = 4, true_count(V2), V2 = 30.
next_success(V1) :- true_count(V2), V2 = 7, minus(V3,V1,V2), succ(V2,V3).
next_success(V1) :- succ(V2,V1), true_success(V2), does_say(_,V3), V3 = 2.
next_success(V1) :- true_success(V1), V1 = 7, does_say(_,V2), V2 = fizzbuzz.
next_success(V1) :- true_success(V1), V1 = 6, does_say(_,V3), V3 = fizzbuzz.
next_success(V1) :- true_success(V1), true_count(V2), succ(V3,V2), V3 = 7.
next_success(V1) :- true_success(V1), V1 = 0, does_say(_,V3), V3 = fizz.
next_success(V1) :- true_success(V1), V1 = 7, does_say(_,V2), V2 = buzz.
next_success(V1) :- succ(V2,V1), V2 = 7, does_say(_,V3), divisible(V3,V2).
