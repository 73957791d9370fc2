% next_p/1: 60 of 411 positives and 208 of 2415 negatives, seed 0, bias level 1
next_p(B) :- does_a(_,B), type_index(B), \+ true_p(B).
next_p(B) :- true_p(B), type_index(B), \+ does_a(robot,B), type_index(B), \+ does_b(robot,B).
% next_q/1: 27 of 27 positives and 200 of 2799 negatives, seed 0, bias level 0
next_q(B) :- true_q(B).
next_q(B) :- does_b(_,B), true_p(B).
% next_step/1: 60 of 272 positives and 200 of 2554 negatives, seed 0, bias level 0
next_step(B) :- true_step(C), successor(C,B).
