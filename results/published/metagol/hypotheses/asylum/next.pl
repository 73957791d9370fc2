% next_color/2: 100 of 10592 positives and 300 of 10720 negatives, seed 0, bias level 0
next_color(B,C) :- true_color(B,C), true_strength(C,16).
next_color(B,C) :- true_color(k1,C), true_color(B,C).
next_color(B,C) :- true_color(b4,C), true_color(B,C).
next_color(p8,_) :- true_step(12).
next_color(B,C) :- does(black,noop), true_color(B,C).
next_color(B,black) :- true_location(a,7,B).
next_color(B,_) :- true_location(g,1,B).
next_color(k2,B) :- true_color(b4,B).
% next_control/1: 100 of 333 positives and 292 of 333 negatives, seed 0, bias level 0
next_control(B) :- type_agent(B), \+ true_control(B).
% next_location/3: 100 of 10313 positives and 375 of 671671 negatives, seed 0, bias level 1
next_location(B,C,D) :- true_location(B,C,D), \+ true_step(21).
next_location(B,_,n3) :- true_location(B,_,pc).
next_location(B,C,k1) :- true_location(B,C,k1).
next_location(B,C,_) :- does_move(_,_,8,B,C).
next_location(_,_,p4) :- true_step(62).
% next_step/1: 100 of 331 positives and 300 of 33302 negatives, seed 0, bias level 0
next_step(B) :- true_step(C), pp(C,B).
% next_strength/2: 100 of 662 positives and 300 of 66604 negatives, seed 0, bias level 0
next_strength(B,C) :- does(black,noop), true_strength(B,C).
next_strength(B,C) :- true_color(q1,B), true_strength(B,C).
next_strength(B,13) :- true_strength(B,13).
next_strength(_,14) :- true_step(30).
next_strength(B,12) :- true_strength(B,13).
next_strength(_,17) :- true_step(12).
next_strength(B,C) :- true_control(B), true_strength(B,C).
next_strength(_,14) :- true_step(92).
next_strength(_,12) :- true_step(44).
next_strength(_,16) :- true_step(56).
next_strength(_,16) :- true_step(98).
next_strength(_,14) :- true_step(53).
next_strength(B,18) :- true_strength(B,17).
next_strength(_,13) :- true_step(87).
next_strength(_,14) :- true_step(68).
next_strength(B,12) :- true_strength(B,11).
next_strength(_,19) :- true_step(32).
next_strength(_,20) :- true_step(76).
next_strength(_,20) :- true_step(97).
next_strength(_,14) :- true_step(84).
next_strength(_,19) :- true_step(67).
next_strength(_,17) :- true_step(99).
