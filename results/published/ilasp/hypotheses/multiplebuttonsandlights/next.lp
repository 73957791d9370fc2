% next_p/1: 8 of 411 positives and 100 of 2415 negatives, seed 0, bias level 0
next_p(V0) :- true_p(V0).
next_p(1) :- does_a(robot,1).
% next_q/1: 12 of 27 positives and 100 of 2799 negatives, seed 0, bias level 0
next_q(V0) :- true_q(V0).
next_q(V0) :- does_b(robot,V0), true_p(V0).
% next_step/1: 8 of 272 positives and 105 of 2554 negatives, seed 0, bias level 1
next_step(V0) :- true_step(V1), successor(V1,V0).
