% legal/2: 150 of 949 positives and 949 of 949 negatives, seed 0, bias level 0
legal(V1,_) :- V1 = red, true_control(V3), V3 = black.
legal(V1,_) :- V1 = black, true_control(V3), V3 = red.
% legal_move/5: 150 of 4318 positives and 1000 of 7769890 negatives, seed 0, bias level 0
legal_move(V1,V2,V3,V4,V5) :- plusx(V3,V5,V2), true_capturecount(V1,V4).
legal_move(_,V2,V3,V4,V5) :- plusx(V4,V5,V3), true_step(V2).
legal_move(V1,V2,V3,V4,V5) :- input_move(V1,V3,V2,V5,V4), scoremap(V3,V4).
legal_move(_,V2,V3,V4,V5) :- plusx(V5,V4,V2), between(V4,V3,V5).
legal_move(V1,V2,V3,V4,V5) :- input_move(V1,V5,V4,V2,V3), true_step(V5).
legal_move(_,V2,V3,_,V5) :- V3 = 2, V2 = 8, pp(V3,V5).
legal_move(_,V2,V3,V4,V5) :- plusx(V2,V5,V3), pp(V2,V4), V3 = 7.
legal_move(_,V2,V3,V4,V5) :- pp(V2,V4), pp(V3,V5), true_step(V3).
legal_move(_,V2,V3,V4,_) :- pp(V4,V2), V2 = 7, true_step(V3).
