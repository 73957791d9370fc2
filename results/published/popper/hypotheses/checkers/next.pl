% next_capturecount/2: 150 of 1918 positives and 1000 of 194022 negatives, seed 0, bias level 0
next_capturecount(V1,V2) :- true_capturecount(V1,V2), does(V1,_).
next_capturecount(V1,V2) :- true_capturecount(V1,V2), countplus(V3,V2), scoremap(_,V3).
next_capturecount(V1,V2) :- true_capturecount(V1,V2), true_step(V3), odd(V3).
next_capturecount(V1,V2) :- true_capturecount(V1,V2), V4 = 8, true_capturecount(_,V4).
next_capturecount(V1,V2) :- true_control(V1), true_step(V3), plusx(V2,_,V3).
next_capturecount(V1,V2) :- even(V2), V1 = black, true_capturecount(V1,V2).
next_capturecount(V1,V2) :- true_capturecount(V1,V2), V3 = 1, true_location(V3,V2,_).
next_capturecount(V1,V2) :- true_capturecount(V1,V2), V3 = 1, between(V3,V2,_).
next_capturecount(V1,V2) :- true_capturecount(V1,V2), V3 = 1, between(V2,_,V3).
next_capturecount(V1,V2) :- true_capturecount(V1,V2), V4 = 4, true_capturecount(_,V4).
next_capturecount(_,V2) :- V2 = 1, does(V3,_), true_capturecount(V3,V2).
% next_control/1: 154 of 970 positives and 970 of 970 negatives, seed 0, bias level 0
next_control(V1) :- V1 = red, true_control(V2), V2 = black.
next_control(V1) :- V1 = black, true_control(V2), V2 = red.
% next_step/1: 150 of 970 positives and 1000 of 97000 negatives, seed 0, bias level 0
next_step(V1) :- pp(V2,V1), true_step(V2).
