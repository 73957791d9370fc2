% next_control/1: 151 of 1846 positives and 1000 of 1846 negatives, seed 0, bias level 0
next_control(V1) :- V1 = red, true_control(V2), V2 = black.
next_control(V1) :- V1 = black, true_control(V2), V2 = red.
% next_score/2: 150 of 3560 positives and 1000 of 133044 negatives, seed 0, bias level 0
next_score(V1,V2) :- true_score(V1,V2), does(V1,_).
next_score(V1,V2) :- true_score(V1,V2), true_step(V3), V3 = 4.
next_score(V1,V2) :- true_score(V1,V2), true_step(V3), succ(V4,V3), V4 = 4.
next_score(V1,V2) :- true_score(V1,V2), V1 = black, V4 = 4, true_cell(V4,_,V1).
next_score(V1,V2) :- true_score(V1,V2), incr(V2,V3), V4 = black, true_score(V4,V3).
% next_step/1: 150 of 1781 positives and 1000 of 66521 negatives, seed 0, bias level 0
next_step(V1) :- succ(V2,V1), true_step(V2).
