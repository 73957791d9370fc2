% next_capturecount/2: 100 of 1918 positives and 300 of 194022 negatives, seed 0, bias level 0
next_capturecount(B,C) :- does(B,noop), true_capturecount(B,C).
next_capturecount(B,9) :- true_capturecount(B,9).
next_capturecount(B,C) :- true_capturecount(B,C), odd(C).
next_capturecount(B,7) :- true_capturecount(B,6).
next_capturecount(_,1) :- true_step(5).
next_capturecount(B,C) :- true_capturecount(B,C), true_step(24).
next_capturecount(_,6) :- true_step(42).
next_capturecount(B,C) :- true_capturecount(B,C), true_control(black).
next_capturecount(black,B) :- true_capturecount(black,B).
next_capturecount(_,1) :- true_step(10).
next_capturecount(B,6) :- true_capturecount(B,6).
next_capturecount(B,11) :- true_capturecount(B,10).
next_capturecount(B,4) :- true_capturecount(B,3).
next_capturecount(B,10) :- true_capturecount(B,10).
next_capturecount(_,12) :- true_step(49).
% next_control/1: 100 of 970 positives and 300 of 970 negatives, seed 0, bias level 0
next_control(B) :- type_agent(B), \+ true_control(B).
% next_location/3: 100 of 13980 positives and 300 of 110180 negatives, seed 0, bias level 0
next_location(B,8,C) :- true_location(B,8,C).
next_location(B,1,C) :- true_location(3,B,C).
next_location(1,7,redpawn).
next_location(B,5,C) :- true_location(B,5,C).
next_location(B,3,C) :- true_location(B,3,C).
next_location(B,C,D) :- true_location(B,C,D), true_step(B).
next_location(_,2,_) :- true_step(19).
% next_step/1: 100 of 970 positives and 300 of 97000 negatives, seed 0, bias level 0
next_step(B) :- true_step(C), pp(C,B).
