% legal/2: 60 of 660 positives and 0 of 0 negatives, seed 0, bias level 0
legal(_,_).
% legal_move/5: 60 of 11821 positives and 250 of 2691539 negatives, seed 0, bias level 1
legal_move(_,C,D,E,_) :- true_location(C,D,_), true_location(E,D,p4).
legal_move(B,C,D,_,_) :- true_control(B), true_location(C,D,q2), nextrank(_,D).
legal_move(B,C,D,_,_) :- B = black, true_location(C,D,n3), nextrank(D,_).
legal_move(B,C,_,E,_) :- true_strength(B,18), nextfile(C,E), \+ true_control(black).
legal_move(_,C,D,E,F) :- true_location(C,D,q1), nextrank(F,G), true_location(E,G,_).
legal_move(_,C,D,_,F) :- true_location(C,F,_), true_location(C,D,n4), distinct(F,D).
legal_move(_,C,D,_,_) :- true_location(C,D,b2), true_strength(black,18).
legal_move(_,_,D,E,F) :- D = 5, nextrank(D,F), skipfile(E,_).
legal_move(_,C,D,_,F) :- C = e, F = 7, true_location(C,D,_).
legal_move(_,_,D,E,_) :- true_location(E,D,q2), skipfile(_,E).
legal_move(_,C,D,E,F) :- true_location(E,D,ph), nextrank(F,D), true_location(C,D,_).
legal_move(_,_,D,E,F) :- true_location(E,D,r1), nextrank(F,D).
legal_move(_,C,D,E,_) :- true_location(C,D,b1), nextfile(E,C).
legal_move(B,C,D,_,_) :- B = white, true_location(C,D,k1).
legal_move(B,_,D,_,F) :- F = 6, true_control(B), nextrank(F,D).
legal_move(B,C,D,_,D) :- C = h, true_control(B), true_location(C,D,_).
% legal_place/4: 60 of 5206 positives and 250 of 1346474 negatives, seed 0, bias level 1
legal_place(B,C,_,E) :- E = 7, true_color(C,B), true_strength(B,15).
legal_place(B,_,D,E) :- true_strength(B,17), skiprank(E,F), true_location(D,F,p4).
legal_place(_,_,D,_) :- D = h, true_strength(_,18), \+ true_control(white).
legal_place(B,C,_,_) :- C = pg, true_control(B), true_strength(_,16).
legal_place(B,C,D,_) :- D = f, true_color(C,B), true_strength(_,13).
legal_place(B,_,_,E) :- E = 8, true_step(89), true_strength(B,15).
