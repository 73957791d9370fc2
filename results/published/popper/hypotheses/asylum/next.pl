% next_color/2: 150 of 10592 positives and 1000 of 10720 negatives, seed 0, bias level 0
next_color(V1,V2) :- V1 = b4, true_color(V1,V2).
next_color(V1,V2) :- V1 = b2, true_color(V1,V2).
next_color(V1,V2) :- V1 = b3, true_color(V1,V2).
next_color(V1,V2) :- true_color(V1,V2), V1 = b1.
next_color(V1,V2) :- true_color(V1,V2), true_location(V3,_,V1), V3 = c.
next_color(V1,V2) :- true_color(V1,V2), true_control(V3), does(V3,_).
next_color(V1,V2) :- true_color(V1,V2), true_step(V3), rank(V3).
next_color(V1,V2) :- true_control(V2), true_color(V1,V2), does(_,_).
next_color(V1,V2) :- V2 = white, true_location(V3,V4,V1), V4 = 1, V3 = b.
next_color(V1,V2) :- V2 = black, true_location(V3,V4,V1), V4 = 7, V3 = a.
next_color(V1,V2) :- V2 = black, true_location(V3,V4,V1), V4 = 8, V3 = a.
next_color(V1,V2) :- V2 = white, true_location(V3,V4,V1), V4 = 1, V3 = a.
% next_control/1: 150 of 333 positives and 333 of 333 negatives, seed 0, bias level 0
next_control(V1) :- V1 = white, true_control(V2), V2 = black.
next_control(V1) :- V1 = black, true_control(V2), V2 = white.
% next_step/1: 150 of 331 positives and 1000 of 33302 negatives, seed 0, bias level 0
next_step(V1) :- pp(V2,V1), true_step(V2).
% next_strength/2: 150 of 662 positives and 1000 of 66604 negatives, seed 0, bias level 0
next_strength(V1,V2) :- true_strength(V1,V2), V1 = black, scoremap(_,V2).
next_strength(V1,V2) :- true_strength(V1,V2), pp(V3,V2), true_step(V3).
next_strength(V1,V2) :- true_strength(V1,V2), true_control(V3), does(V3,_).
next_strength(V1,V2) :- true_strength(V1,V2), scoremap(V2,V3), true_step(V3).
next_strength(V1,V2) :- true_strength(V1,V2), true_step(V3), nextrank(_,V3).
next_strength(V1,V2) :- true_strength(V1,V2), true_step(V3), scoremap(V4,V3), V4 = 6.
next_strength(V1,V2) :- true_strength(V1,V2), scoremap(V4,V2), V4 = 6, does(V1,_).
next_strength(V1,V2) :- true_strength(V1,V2), true_control(V1), scoremap(V3,V2), V3 = 5.
next_strength(V1,V2) :- true_strength(V1,V2), scoremap(V2,V4), pp(V3,V4), true_step(V3).
next_strength(V1,V2) :- true_strength(V1,V2), scoremap(V2,V4), pp(V4,V3), true_step(V3).
next_strength(V1,V2) :- true_strength(V1,V2), true_step(V3), scoremap(V4,V3), V4 = 8.
next_strength(V1,V2) :- true_strength(V1,V2), scoremap(V3,V2), pp(V3,V4), V4 = 8.
next_strength(V1,V2) :- true_strength(V1,V2), V1 = black, V3 = b2, true_color(V3,V1).
next_strength(V1,V2) :- V1 = white, true_strength(V1,V2), V3 = black, true_strength(V3,V2).
next_strength(V1,V2) :- true_strength(V1,V2), pp(V2,V4), pp(V4,V3), true_step(V3).
next_strength(V1,V2) :- true_strength(V1,V2), scoremap(V3,V2), pp(V3,V4), V4 = 5.
next_strength(V1,V2) :- pp(V4,V2), true_strength(V1,V4), scoremap(V4,V3), true_step(V3).
