% legal/2: 150 of 1309 positives and 982 of 1309 negatives, seed 0, bias level 0
legal(V1,_) :- V1 = d, true_control(V3), V3 = t.
legal(V1,_) :- V1 = t, true_control(V3), V3 = d.
% legal_move/5: 150 of 88592 positives and 1000 of 1547658 negatives, seed 0, bias level 0
legal_move(V1,V2,V3,_,V5) :- V1 = t, V5 = 2, true_cell(V2,V3,V1).
legal_move(V1,V2,V3,_,_) :- V3 = 2, V1 = t, true_cell(V2,V3,V1).
legal_move(V1,V2,V3,V4,V5) :- plusplus(V3,V5), plusplus(V5,V2), true_cell(V2,V4,V1).
legal_move(V1,V2,V3,V4,V5) :- plusplus(V3,V5), plusplus(V4,V2), true_cell(V2,V4,V1), true_cell(V4,V3,V1).
legal_move(V1,V2,V3,V4,V5) :- V5 = 1, true_cell(V5,V4,V1), plusplus(V4,V3), plusplus(V2,V4).
legal_move(V1,V2,V3,V4,V5) :- true_cell(V5,V4,V1), plusplus(V3,V5), plusplus(V4,V2), V5 = 4.
legal_move(V1,V2,V3,V4,V5) :- true_cell(V4,V2,V1), V5 = 4, plusplus(V5,V3), plusplus(V2,V4).
legal_move(V1,V2,V3,V4,V5) :- plusplus(V3,V5), true_cell(V3,V2,V1), true_cell(V4,V2,V1), V5 = 4.
legal_move(V1,V2,V3,V4,_) :- V2 = 1, V4 = 2, true_control(V1), plusplus(V2,V3).
legal_move(V1,_,V3,V4,V5) :- V5 = 3, true_control(V1), plusplus(V4,V3), V4 = 4.
legal_move(V1,V2,V3,V4,V5) :- true_cell(V2,V5,V1), true_cell(V3,V2,V1), V5 = 4, plusplus(V3,V4).
legal_move(V1,V2,V3,V4,V5) :- plusplus(V2,V5), V3 = 3, true_cell(V4,V3,V1), plusplus(V5,V4).
legal_move(V1,V2,V3,V4,V5) :- plusplus(V3,V5), V2 = 1, true_control(V1), plusplus(V4,V3).
legal_move(V1,_,V3,V4,V5) :- V5 = 3, true_cell(V5,V3,V1), plusplus(V3,V4), V4 = 4.
legal_move(V1,V2,V3,V4,V5) :- true_cell(V3,V5,V1), V5 = 4, V3 = 1, plusplus(V2,V4).
legal_move(V1,V2,V3,_,_) :- true_control(V1), V1 = t, V3 = 1, V2 = 2.
legal_move(V1,V2,V3,V4,V5) :- V2 = 1, true_control(V1), plusplus(V2,V3), plusplus(V5,V4).
legal_move(V1,V2,V3,V4,V5) :- V2 = 1, plusplus(V4,V5), plusplus(V5,V3), true_cell(V2,V4,V1).
legal_move(V1,V2,V3,V4,V5) :- V4 = 2, true_cell(V4,V2,V1), plusplus(V5,V3), plusplus(V3,V2).
legal_move(V1,_,V3,V4,V5) :- V5 = 3, true_cell(V5,V4,V1), plusplus(V4,V3), true_cell(V4,V3,V1).
legal_move(V1,V2,V3,V4,V5) :- plusplus(V3,V5), V5 = 4, plusplus(V2,V3), true_cell(V4,V3,V1).
legal_move(V1,V2,V3,V4,V5) :- V2 = 2, V4 = 3, plusplus(V5,V3), true_cell(V2,V4,V1).
legal_move(V1,V2,V3,V4,V5) :- V3 = 3, true_control(V1), plusplus(V4,V5), plusplus(V2,V4).
legal_move(V1,V2,V3,V4,V5) :- V5 = 1, plusplus(V3,V4), V3 = 4, true_cell(V2,V4,V1).
legal_move(V1,V2,V3,V4,V5) :- plusplus(V4,V5), true_cell(V4,V2,V1), plusplus(V2,V3), V4 = 1.
legal_move(V1,V2,_,V4,V5) :- V5 = 1, true_cell(V5,V4,V1), V4 = 3, plusplus(V4,V2).
legal_move(V1,V2,V3,V4,V5) :- V5 = 4, V3 = 1, true_cell(V4,V3,V1), plusplus(V3,V2).
legal_move(_,V2,V3,V4,V5) :- plusplus(V2,V5), V3 = 1, V2 = 2, plusplus(V3,V4).
legal_move(V1,V2,V3,V4,V5) :- V2 = 3, V1 = t, true_cell(V5,V3,V1), V4 = 1.
legal_move(V1,V2,V3,V4,V5) :- V4 = 3, true_control(V1), plusplus(V5,V3), plusplus(V3,V2).
legal_move(V1,V2,V3,V4,_) :- true_cell(V3,V4,V1), V4 = 4, true_cell(V2,V4,V1), plusplus(V3,V2).
