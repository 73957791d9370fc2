% next_control/1: 150 of 333 positives and 333 of 333 negatives, seed 0, bias level 0
next_control(V1) :- V1 = white, true_control(V2), V2 = black.
next_control(V1) :- V1 = black, true_control(V2), V2 = white.
% next_step/1: 150 of 331 positives and 1000 of 33302 negatives, seed 0, bias level 0
next_step(V1) :- pp(V2,V1), true_step(V2).
% next_strength/2: 150 of 662 positives and 1000 of 66604 negatives, seed 0, bias level 0
next_strength(V1,V2) :- true_strength(V1,V2), true_control(V3), does(V3,_).
next_strength(V1,V2) :- true_strength(V1,V2), pp(V3,V2), true_step(V3).
next_strength(V1,V2) :- true_strength(V1,V2), scoremap(V2,V3), true_step(V3).
next_strength(V1,V2) :- true_strength(V1,V2), true_step(V3), nextrank(_,V3).
next_strength(V1,V2) :- true_strength(V1,V2), V1 = black, scoremap(_,V2).
