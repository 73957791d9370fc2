% next_p/1: 100 of 411 positives and 375 of 2415 negatives, seed 0, bias level 1
next_p(B) :- does_a(robot,B), true_p(8).
next_p(B) :- does_c(robot,_), true_p(B).
next_p(B) :- true_p(B), true_p(3), type_index(B), \+ does_a(robot,B).
next_p(B) :- does_a(robot,C), true_p(B), distinct(B,C).
next_p(B) :- does_a(robot,B), type_index(B), \+ true_p(B).
next_p(B) :- true_p(B), true_p(2), type_index(B), \+ does_b(robot,B).
next_p(B) :- does_b(robot,C), true_p(B), distinct(B,C).
next_p(B) :- true_p(B), true_step(7).
% next_q/1: 27 of 27 positives and 300 of 2799 negatives, seed 0, bias level 0
next_q(B) :- true_q(B).
next_q(B) :- does_b(robot,B), true_p(B).
% next_step/1: 100 of 272 positives and 300 of 2554 negatives, seed 0, bias level 0
next_step(B) :- true_step(C), successor(C,B).
