% legal/2: 150 of 660 positives and 0 of 0 negatives, seed 0, bias level 0
legal(_,V2) :- V2 = noop.
% legal_move/5: 150 of 11821 positives and 1000 of 2691539 negatives, seed 0, bias level 0
legal_move(_,_,V3,_,V5) :- true_step(V5), skiprank(V5,V3).
legal_move(_,V2,V3,V4,_) :- V2 = b, V3 = 7, V4 = c.
legal_move(_,V2,V3,V4,V5) :- V5 = 6, skipfile(V4,V2), skiprank(V5,V3).
legal_move(_,V2,V3,V4,V5) :- nextfile(V4,V2), nextrank(V5,V3), true_step(V3).
legal_move(V1,V2,V3,V4,_) :- V3 = 1, true_control(V1), skipfile(V2,V4), V4 = c.
legal_move(V1,_,V3,V4,V5) :- skiprank(V5,V3), V4 = a, true_control(V1), scoremap(V5,V3).
legal_move(_,V2,V3,V4,V5) :- V2 = b, V5 = 6, skiprank(V5,V3), skipfile(V2,V4).
legal_move(V1,V2,V3,_,V5) :- V2 = c, V5 = 1, true_control(V1), V3 = 2.
legal_move(V1,V2,V3,_,V5) :- V2 = c, nextrank(V5,V3), V3 = 6, true_control(V1).
legal_move(V1,V2,V3,V4,V5) :- V4 = b, true_control(V1), scoremap(V5,V3), nextfile(V4,V2).
legal_move(V1,V2,V3,_,V5) :- V5 = 6, V2 = c, true_control(V1), nextrank(V3,V5).
legal_move(V1,V2,V3,V4,_) :- V4 = d, V2 = c, V1 = white, V3 = 6.
% legal_place/4: 150 of 5206 positives and 1000 of 1346474 negatives, seed 0, bias level 0
legal_place(_,V2,V3,_) :- V2 = b4, nextfile(V5,V3), V5 = d.
legal_place(V1,V2,V3,_) :- true_color(V2,V1), V3 = b, V2 = b3.
legal_place(V1,V2,_,V4) :- V2 = b4, true_color(V2,V1), V4 = 2.
legal_place(_,V2,V3,V4) :- V3 = b, V2 = b4, V4 = 6.
legal_place(V1,V2,V3,_) :- true_color(V2,V1), V3 = d, true_control(V1), V2 = b3.
legal_place(V1,V2,V3,V4) :- true_color(V2,V1), V3 = c, V2 = b3, scoremap(_,V4).
legal_place(V1,V2,V3,V4) :- V3 = b, true_color(V2,V1), V2 = b4, V4 = 8.
legal_place(V1,_,V3,V4) :- V4 = 7, V3 = c, scoremap(V4,V5), true_strength(V1,V5).
legal_place(V1,V2,_,V4) :- V2 = b1, V1 = black, true_color(V2,V1), nextrank(V4,_).
