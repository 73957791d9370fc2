% next_control/1: 150 of 1906 positives and 1000 of 1906 negatives, seed 0, bias level 0
next_control(V1) :- does(V1,_).
next_control(V1) :- V1 = red, true_control(V2), V2 = black.
% next_score/2: 150 of 3676 positives and 1000 of 38256 negatives, seed 0, bias level 0
next_score(V1,V2) :- true_score(V1,V2), does(V1,_).
next_score(V1,V2) :- true_score(V1,V2), true_step(V2).
next_score(V1,V2) :- true_score(V1,V2), incr(V4,V2), succ(V3,V4), true_step(V3).
next_score(V1,V2) :- true_score(V1,V2), true_step(V3), true_cell(V3,V4,V1), true_cell(V4,V3,V1).
next_score(V1,V2) :- true_score(V1,V2), succ(V2,_), succ(V3,V2), true_step(V3).
next_score(V1,V2) :- true_score(V1,V2), V1 = red, V4 = 1, true_cell(V4,_,V1).
next_score(V1,V2) :- true_score(V1,V2), incr(V2,V3), V4 = red, true_score(V4,V3).
next_score(V1,V2) :- true_score(V1,V2), incr(V2,V4), succ(V4,V3), true_step(V3).
next_score(V1,V2) :- true_score(V1,V2), incr(V2,V4), succ(V3,V4), true_step(V3).
% next_step/1: 150 of 1838 positives and 1000 of 70590 negatives, seed 0, bias level 0
next_step(V1) :- succ(V2,V1), true_step(V2).
