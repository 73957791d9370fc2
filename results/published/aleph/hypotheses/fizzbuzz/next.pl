% next_count/1: 60 of 478 positives and 200 of 16497 negatives, seed 0, bias level 0
next_count(B) :- true_count(C), succ(C,B).
% next_success/1: 60 of 485 positives and 200 of 16490 negatives, seed 0, bias level 0
next_success(B) :- true_success(B), B = 8.
next_success(B) :- does_say(_,fizzbuzz), true_success(B).
next_success(B) :- does_say(_,fizz), true_success(B).
next_success(B) :- B = 5, true_success(4).
next_success(B) :- B = 1, true_success(0).
next_success(B) :- true_success(B), B = 0.
next_success(B) :- B = 11, true_success(10).
next_success(B) :- true_success(B), B = 2.
next_success(B) :- true_count(30), true_success(C), succ(C,B).
next_success(B) :- true_count(31), true_success(B).
next_success(B) :- B = 4, true_success(3).
next_success(B) :- does_say(_,19), true_success(D), succ(D,B).
next_success(B) :- true_count(30), true_success(B).
next_success(B) :- true_success(B), B = 1.
