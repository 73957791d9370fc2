% next_p/1: 150 of 411 positives and 1009 of 2415 negatives, seed 0, bias level 1
next_p(V1) :- type_index(V1), \+ true_p(V1), does_a(_,V1).
next_p(V1) :- true_p(V1), type_agent(V2), type_index(V1), \+ does_a(V2,V1), type_agent(V2), type_index(V1), \+ does_b(V2,V1).
% next_q/1: 27 of 27 positives and 1000 of 2799 negatives, seed 0, bias level 0
next_q(V1) :- true_q(V1).
next_q(V1) :- true_p(V1), does_b(_,V1).
% next_step/1: 150 of 272 positives and 1000 of 2554 negatives, seed 0, bias level 0
next_step(V1) :- successor(V2,V1), true_step(V2).
