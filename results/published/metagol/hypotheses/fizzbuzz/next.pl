% next_count/1: 100 of 478 positives and 300 of 16497 negatives, seed 0, bias level 0
next_count(B) :- true_count(C), succ(C,B).
% next_success/1: 100 of 485 positives and 300 of 16490 negatives, seed 0, bias level 0
next_success(8) :- true_success(8).
next_success(B) :- does_say(player,fizzbuzz), true_success(B).
next_success(4) :- true_count(14).
next_success(5) :- does_say(player,11).
next_success(B) :- true_success(B), divisible(6,B).
next_success(B) :- true_count(2), less_than(B,2).
next_success(11) :- does_say(player,29).
next_success(12) :- does_say(player,29).
next_success(30) :- true_success(29).
next_success(13) :- true_count(31).
next_success(14) :- true_count(30).
next_success(4) :- true_count(25).
next_success(3) :- does_say(player,19).
next_success(B) :- true_success(B), true_count(30).
next_success(10) :- does_say(player,24).
next_success(B) :- true_success(0), less_than(B,2).
next_success(7) :- true_success(7).
next_success(12) :- true_count(28).
next_success(4) :- true_count(12).
next_success(11) :- true_success(10).
next_success(5) :- does_say(player,29).
next_success(7) :- true_success(6).
next_success(10) :- does_say(player,fizzbuzz).
next_success(9) :- does_say(player,25).
next_success(8) :- does_say(player,19).
next_success(12) :- true_success(12).
next_success(5) :- does_say(player,28).
next_success(6) :- true_success(5).
next_success(9) :- true_success(8).
next_success(10) :- true_count(21).
next_success(11) :- true_count(27).
next_success(B) :- true_success(B), true_count(19).
next_success(B) :- true_success(B), true_count(20).
next_success(11) :- true_count(26).
next_success(8) :- does_say(player,28).
next_success(B) :- true_success(B), true_count(13).
next_success(10) :- true_success(10).
