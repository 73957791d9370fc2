% next_score/2: 8 of 108 positives and 100 of 356 negatives, seed 0, bias level 2
next_score(V0,V1) :- does(V0,paper), true_score(V0,V1), true_step(V1).
% next_step/1: 8 of 54 positives and 100 of 178 negatives, seed 0, bias level 0
next_step(V0) :- succ(V1,V0), true_step(V1).
