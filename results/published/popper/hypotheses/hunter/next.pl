% next_captures/1: 150 of 732 positives and 1074 of 34818 negatives, seed 0, bias level 1
next_captures(V1) :- true_step(V1), add2col(V1,_).
next_captures(V1) :- true_captures(V1), V1 = 9.
next_captures(V1) :- V1 = 4, true_step(V2), V2 = 8.
next_captures(V1) :- V1 = 8, true_step(V2), V2 = 9.
next_captures(V1) :- succ(V2,V1), V2 = 9, true_captures(V2).
% next_step/1: 150 of 732 positives and 1000 of 34818 negatives, seed 0, bias level 0
next_step(V1) :- succ(V2,V1), true_step(V2).
