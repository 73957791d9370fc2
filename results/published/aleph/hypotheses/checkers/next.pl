% next_capturecount/2: 60 of 1918 positives and 250 of 194022 negatives, seed 0, bias level 1
next_capturecount(B,C) :- true_capturecount(B,C), type_agent(B), \+ true_control(B).
next_capturecount(B,C) :- does_move(B,_,_,_,_), true_capturecount(B,C).
next_capturecount(B,C) :- C = 1, true_capturecount(B,0), type_agent(B), \+ does(B,noop).
next_capturecount(B,C) :- does_jump(B,D,_,_,5), between(C,D,_).
next_capturecount(B,C) :- does_jump(B,D,D,E,E), true_capturecount(B,F), countplus(F,C).
next_capturecount(B,C) :- C = 12, does_jump(B,_,_,_,5).
% next_control/1: 60 of 970 positives and 200 of 970 negatives, seed 0, bias level 1
next_control(B) :- type_agent(B), \+ true_control(B).
% next_location/3: 60 of 13980 positives and 200 of 110180 negatives, seed 0, bias level 0
next_location(B,C,D) :- true_location(B,C,D), true_location(C,_,redpawn).
next_location(B,C,D) :- true_location(B,C,D), D = redpawn.
next_location(B,C,D) :- does_jump(_,C,F,B,C), true_location(C,F,D).
next_location(B,C,D) :- true_location(B,C,D), C = 7.
next_location(B,C,D) :- true_location(B,C,D), true_location(B,_,redpawn).
next_location(B,C,_) :- does_move(black,_,_,B,C), true_capturecount(_,C).
next_location(B,B,C) :- does_jump(_,_,_,B,B), true_location(B,_,C).
% next_step/1: 60 of 970 positives and 200 of 97000 negatives, seed 0, bias level 0
next_step(B) :- true_step(C), pp(C,B).
