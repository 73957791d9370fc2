% legal/2: 150 of 2166 positives and 983 of 2026 negatives, seed 0, bias level 1
legal(V1,_) :- type_agent(V1), \+ true_control(V1).
% legal_move/5: 150 of 14999 positives and 1000 of 5417833 negatives, seed 0, bias level 0
legal_move(V1,V2,V3,V4,V5) :- true_cell(V2,V3,V5,V1), true_cell(V3,V4,V2,V1).
legal_move(V1,V2,V3,_,V5) :- true_capture(V1,V3), true_cell(V5,V3,V2,V1).
legal_move(V1,V2,V3,V4,V5) :- true_cell(V5,V4,V2,V1), true_cell(V2,V3,V4,V1).
legal_move(V1,V2,V3,V4,V5) :- true_cell(V2,V3,V5,V1), true_cell(V4,V2,V3,V1).
legal_move(V1,_,V3,V4,V5) :- true_cell(V5,V3,V4,V1), true_step(V4).
legal_move(V1,V2,V3,V4,_) :- true_capture(V1,V4), true_cell(V2,V4,V3,V1).
legal_move(V1,V2,V3,V4,V5) :- true_cell(V5,V3,V4,V1), true_cell(V2,V5,V3,V1).
legal_move(V1,V2,V3,V4,V5) :- true_cell(V2,V3,V5,V1), succ(V5,V3), V4 = 1.
legal_move(V1,V2,V3,V4,V5) :- succ(V2,V5), succ(V4,V2), true_cell(V4,V3,V5,V1).
legal_move(V1,V2,V3,V4,V5) :- true_cell(V2,V3,V5,V1), V5 = 1, V4 = 5.
legal_move(V1,V2,V3,V4,V5) :- succ(V5,V3), V2 = 5, true_cell(V2,V3,V4,V1).
legal_move(V1,V2,V3,V4,V5) :- captureadd(V2,V5), succ(V4,V5), true_cell(V2,V3,V4,V1).
legal_move(V1,_,V3,V4,V5) :- true_cell(V5,V3,V4,V1), V5 = 1, succ(V5,V4).
legal_move(V1,V2,V3,V4,V5) :- succ(V5,V4), true_cell(V2,V3,V4,V1), succ(V3,V2).
legal_move(V1,V2,V3,V4,_) :- true_cell(V2,V3,V4,V1), V3 = 5, succ(V2,V4).
legal_move(V1,V2,V3,_,V5) :- true_cell(V2,V3,V5,V1), V2 = 5, succ(V3,V5).
legal_move(V1,V2,V3,V4,V5) :- true_cell(V3,V2,V4,V1), V5 = 1, succ(V3,V4).
legal_move(V1,V2,V3,V4,V5) :- V2 = 1, true_cell(V2,V3,V4,V1), succ(V3,V5).
legal_move(V1,V2,V3,V4,V5) :- true_cell(V4,V3,V5,V1), V2 = 5, succ(V3,V2).
legal_move(V1,V2,_,V4,V5) :- captureadd(V2,V5), true_cell(V4,V2,V5,V1), succ(V2,V4).
legal_move(V1,V2,V3,V4,V5) :- true_cell(V4,V2,V5,V1), succ(V2,V3), V5 = 5.
legal_move(V1,V2,V3,V4,V5) :- succ(V5,V2), true_cell(V2,V3,V4,V1), succ(V3,V5).
legal_move(V1,V2,V3,V4,V5) :- true_cell(V2,V3,V5,V1), succ(V4,V2), captureadd(V4,V3).
legal_move(V1,V2,V3,V4,V5) :- true_cell(V3,V2,V5,V1), V3 = 1, succ(V2,V4).
legal_move(V1,_,V3,V4,V5) :- true_cell(V3,V5,V4,V1), succ(V5,V3), V4 = 1.
legal_move(V1,V2,V3,V4,V5) :- true_cell(V2,V3,V4,V1), succ(V4,V3), succ(V3,V5).
legal_move(V1,V2,V3,V4,V5) :- true_cell(V3,V2,V5,V1), succ(V3,V2), V4 = 5.
legal_move(V1,V2,V3,V4,V5) :- true_cell(V2,V3,V5,V1), succ(V4,V2), succ(V2,V3).
legal_move(V1,V2,V3,V4,V5) :- true_cell(V3,V5,V4,V1), succ(V5,V2), V5 = 1.
legal_move(V1,V2,V3,V4,V5) :- succ(V5,V2), true_cell(V4,V3,V5,V1), captureadd(V5,V4).
legal_move(V1,V2,V3,V4,V5) :- true_cell(V2,V3,V4,V1), V4 = 1, succ(V3,V5).
