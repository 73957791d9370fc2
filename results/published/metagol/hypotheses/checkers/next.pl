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
% next_location/3: 100 of 13980 positives and 375 of 110180 negatives, seed 0, bias level 1
next_location(8,B,C) :- true_location(8,B,C).
next_location(B,C,_) :- does_jump(_,_,6,C,B).
next_location(1,1,_) :- true_step(30).
next_location(B,C,D) :- true_location(B,C,D), plusx(B,C,8).
next_location(B,C,D) :- true_location(C,B,D), true_step(19).
next_location(B,C,D) :- true_location(B,C,D), true_step(12).
next_location(B,C,_) :- does_jump(_,_,B,C,5).
next_location(B,C,D) :- true_location(B,C,D), true_step(39).
next_location(7,_,_) :- true_step(5).
next_location(_,3,blackpawn) :- true_step(7).
next_location(_,C,_) :- does_move(_,4,C,_,5).
next_location(B,C,D) :- true_location(B,C,D), true_step(8).
next_location(_,3,blackpawn) :- true_step(23).
next_location(_,1,_) :- true_step(28).
next_location(_,7,_) :- true_step(4).
next_location(_,_,_) :- true_step(15).
next_location(3,_,blackpawn) :- true_step(41).
next_location(7,_,redpawn) :- true_step(10).
next_location(_,2,_) :- true_step(10).
next_location(6,_,_) :- true_step(41).
next_location(B,_,_) :- does_move(_,_,6,5,B).
next_location(_,8,redpawn) :- true_step(29).
next_location(_,5,redpawn) :- true_step(34).
next_location(3,_,_) :- true_step(17).
next_location(B,C,D) :- true_location(B,C,D), between(B,3,C).
next_location(B,6,_) :- true_location(B,4,redpawn).
next_location(3,_,_) :- true_step(35).
next_location(7,_,_) :- true_step(30).
next_location(3,_,_) :- true_step(26).
next_location(_,4,redpawn) :- true_step(33).
next_location(_,3,_) :- true_step(36).
next_location(8,B,blackpawn) :- true_capturecount(red,B).
next_location(3,5,_) :- true_step(38).
next_location(B,C,D) :- true_location(B,C,D), between(B,5,C).
next_location(3,_,_) :- true_step(24).
next_location(B,C,_) :- does_jump(_,7,_,B,C).
next_location(B,C,D) :- true_location(C,B,D), true_step(48).
next_location(_,_,redpawn) :- true_step(6).
next_location(_,_,redpawn) :- true_step(43).
next_location(B,C,D) :- true_location(B,C,D), true_step(44).
next_location(_,1,_) :- true_step(41).
next_location(_,2,redpawn) :- true_step(34).
next_location(B,C,_) :- does_jump(_,C,B,_,2).
next_location(B,C,D) :- true_location(B,C,D), true_step(42).
next_location(4,8,_) :- true_step(30).
next_location(B,C,D) :- true_location(B,C,D), plusx(C,B,6).
% next_step/1: 100 of 970 positives and 300 of 97000 negatives, seed 0, bias level 0
next_step(B) :- true_step(C), pp(C,B).
