% next_color/2: 8 of 10592 positives and 100 of 10720 negatives, seed 0, bias level 0
next_color(p5,white).
next_color(pf,V0) :- does(V0,noop).
next_color(V0,V1) :- true_color(V0,V1), true_control(V1).
% next_control/1: 8 of 333 positives and 100 of 333 negatives, seed 0, bias level 0
next_control(V0) :- not true_control(V0), type_agent(V0).
% next_step/1: 8 of 331 positives and 100 of 33302 negatives, seed 0, bias level 0
next_step(87) :- true_step(86).
next_step(88) :- true_step(87).
next_step(16) :- true_step(15).
next_step(49) :- true_step(48).
% next_strength/2: 8 of 662 positives and 100 of 66604 negatives, seed 0, bias level 0
next_strength(V0,V1) :- does(V0,noop), true_strength(V0,V1).
