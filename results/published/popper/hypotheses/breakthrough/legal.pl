% legal/2: 150 of 2027 positives and 1000 of 2027 negatives, seed 0, bias level 0
legal(V1,_) :- V1 = white, true_control(V3), V3 = black.
legal(V1,_) :- V1 = black, true_control(V3), V3 = white.
% legal_move/5: 150 of 52519 positives and 1000 of 16552665 negatives, seed 0, bias level 0
legal_move(V1,V2,V3,V4,V5) :- input_move(V1,V2,V4,V5,V3), V4 = 6, true_cell(V2,V3,V1).
legal_move(V1,V2,V3,V4,V5) :- V3 = 4, true_cell(V4,V3,V1), input_move(V1,V3,V5,V4,V2).
legal_move(V1,V2,V3,_,V5) :- true_cell(V2,V5,V1), V3 = 4, succ(V3,V5).
legal_move(V1,V2,V3,V4,V5) :- V3 = 4, input_move(V1,V5,V2,V3,V4), succ(V2,V3).
legal_move(V1,V2,V3,V4,V5) :- input_move(V1,V5,V3,V2,V4), true_cell(V3,V2,V1), V4 = 4.
legal_move(V1,V2,V3,V4,V5) :- V2 = 6, input_move(V1,V2,V4,V3,V5), true_cell(V2,V3,V1).
legal_move(V1,V2,V3,V4,V5) :- input_move(V1,V2,V4,V5,V3), V3 = 1, true_cell(V2,V3,V1).
legal_move(V1,V2,V3,V4,_) :- V2 = 6, succ(V4,V3), true_cell(V4,V3,V1).
legal_move(V1,V2,V3,V4,V5) :- succ(V2,V5), true_cell(V3,V5,V1), V4 = 6.
legal_move(V1,V2,V3,V4,V5) :- V2 = 6, input_move(V1,V5,V4,V3,V2), V3 = 1.
legal_move(V1,V2,V3,V4,V5) :- input_move(V1,V2,V4,V3,V5), V4 = 4, true_cell(V2,V3,V1).
legal_move(V1,V2,V3,V4,V5) :- input_move(V1,V5,V4,V2,V3), V4 = 6, true_cell(V2,V3,V1).
legal_move(V1,_,V3,V4,V5) :- V5 = 4, true_cell(V3,V5,V1), V4 = 6.
legal_move(V1,V2,V3,V4,V5) :- V2 = 6, succ(V5,V2), true_cell(V4,V3,V1).
legal_move(_,_,V3,V4,V5) :- V3 = 4, V4 = 1, succ(V3,V5).
legal_move(V1,V2,V3,V4,V5) :- V5 = 6, true_cell(V3,V4,V1), input_move(V1,V5,V4,V2,V3).
legal_move(V1,V2,V3,V4,V5) :- input_move(V1,V5,V3,V4,V2), V4 = 1, true_cell(V2,V3,V1).
legal_move(V1,V2,V3,V4,V5) :- input_move(V1,V4,V5,V2,V3), succ(V2,V3), true_cell(V2,V3,V1).
legal_move(V1,V2,V3,V4,V5) :- V3 = 6, succ(V5,V4), true_cell(V2,V3,V1).
legal_move(V1,V2,V3,V4,V5) :- V3 = 6, input_move(V1,V5,V3,V4,V2), succ(V4,V3).
legal_move(V1,V2,V3,V4,_) :- V2 = 1, succ(V4,V3), true_cell(V4,V3,V1).
legal_move(V1,V2,V3,V4,V5) :- V5 = 1, input_move(V1,V4,V3,V2,V5), true_cell(V2,V3,V1).
legal_move(V1,V2,V3,V4,V5) :- V5 = 6, input_move(V1,V3,V4,V5,V2), V2 = 4.
legal_move(V1,V2,V3,V4,V5) :- input_move(V1,V4,V2,V3,V5), V2 = 4, true_cell(V2,V3,V1).
