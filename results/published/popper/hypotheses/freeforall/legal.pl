% legal/2: 150 of 1820 positives and 1000 of 1820 negatives, seed 0, bias level 0
legal(V1,_) :- rotation(V1,V3), true_control(V3).
% legal_move/5: 150 of 21643 positives and 1000 of 8717997 negatives, seed 0, bias level 0
legal_move(V1,V2,V3,_,V5) :- true_step(V2), true_cell(V5,V3,V1).
legal_move(V1,V2,V3,_,V5) :- spawns(V2,V3,V1), stepcount(V5,V2).
legal_move(V1,V2,_,V4,V5) :- true_cell(V5,V4,V1), add(V4,V2,V5).
legal_move(_,V2,V3,V4,V5) :- V2 = 7, stepcount(V5,V3), stepcount(V3,V4).
legal_move(V1,V2,V3,V4,V5) :- stepcount(V4,V5), add(V2,V4,V3), true_cell(V2,V3,V1).
legal_move(V1,V2,_,V4,V5) :- true_cell(V2,V5,V1), add(V5,V4,V2), true_control(V1).
legal_move(V1,V2,V3,V4,V5) :- add(V5,V3,V4), stepcount(V5,V2), true_control(V1).
legal_move(V1,V2,V3,_,V5) :- stepcount(V2,V5), true_capture(V1,V2), stepcount(V3,V2).
legal_move(V1,V2,V3,V4,V5) :- true_control(V1), add(V3,V5,V4), true_cell(V2,V3,V1).
legal_move(V1,V2,V3,V4,V5) :- add(V2,V4,V5), stepcount(V3,V5), true_cell(V2,V3,V1).
legal_move(V1,V2,V3,V4,V5) :- true_capture(V1,V3), input_move(V1,V2,V3,V4,V5), true_cell(V2,V3,V1).
legal_move(_,V2,V3,V4,V5) :- stepcount(V4,V3), captureadd(V3,V5), stepcount(V2,V4).
legal_move(V1,V2,V3,V4,V5) :- true_cell(V5,V2,V1), add(V4,V2,V3), true_control(V1).
legal_move(V1,V2,V3,V4,V5) :- add(V4,V2,V3), true_control(V1), true_cell(V5,V3,V1).
legal_move(V1,V2,V3,V4,_) :- true_capture(V1,V4), stepcount(V2,V4), true_cell(V2,V3,V1).
legal_move(V1,_,V3,V4,V5) :- stepcount(V3,V4), true_cell(V3,V4,V1), true_cell(V5,V3,V1).
legal_move(V1,V2,V3,V4,V5) :- stepcount(V2,V4), add(V2,V3,V5), true_cell(V2,V3,V1).
legal_move(V1,V2,V3,V4,V5) :- true_cell(V3,V2,V1), V4 = 4, true_cell(V3,V5,V1).
legal_move(V1,V2,V3,V4,V5) :- true_cell(V3,V2,V1), stepcount(V3,V4), true_cell(V5,V3,V1).
legal_move(V1,V2,V3,V4,V5) :- add(V3,V5,V2), stepcount(V5,V4), true_cell(V2,V3,V1).
legal_move(V1,V2,V3,V4,_) :- add(V2,V4,V3), stepcount(V2,V4), true_cell(V2,V3,V1).
legal_move(_,V2,V3,V4,V5) :- V3 = 4, stepcount(V2,V5), stepcount(V4,V3).
legal_move(V1,V2,V3,V4,V5) :- spawns(V2,V3,V1), V2 = 7, add(V5,V3,V4).
legal_move(V1,V2,V3,_,_) :- true_capture(V1,V2), V2 = 2, true_cell(V2,V3,V1).
legal_move(V1,V2,V3,V4,V5) :- true_cell(V5,V3,V1), stepcount(V5,V4), add(V5,V2,V3).
legal_move(V1,V2,V3,V4,V5) :- true_cell(V5,V2,V1), stepcount(V5,V4), true_cell(V2,V3,V1).
legal_move(V1,V2,V3,V4,_) :- stepcount(V4,V2), stepcount(V3,V4), true_cell(V2,V3,V1).
legal_move(V1,V2,_,V4,V5) :- true_cell(V2,V5,V1), stepcount(V4,V2), V5 = 2.
legal_move(V1,V2,V3,V4,V5) :- add(V5,V4,V2), stepcount(V5,V3), true_cell(V2,V4,V1).
legal_move(V1,V2,V3,V4,V5) :- true_capture(V1,V4), stepcount(V2,V3), stepcount(V3,V5).
legal_move(V1,V2,V3,_,V5) :- stepcount(V2,V5), true_cell(V5,V2,V1), stepcount(V3,V2).
legal_move(V1,V2,V3,V4,V5) :- spawns(V2,V3,V1), onboard(V4,V5), true_cell(V4,V3,V1).
legal_move(V1,V2,V3,V4,V5) :- add(V4,V3,V5), stepcount(V2,V3), true_cell(V2,V3,V1).
legal_move(V1,V2,V3,V4,V5) :- V5 = 4, add(V4,V5,V3), true_cell(V2,V3,V1).
legal_move(V1,V2,V3,_,_) :- V3 = 2, V2 = 4, true_cell(V2,V3,V1).
legal_move(V1,V2,V3,V4,V5) :- true_cell(V5,V3,V1), V4 = 2, stepcount(V2,V3).
legal_move(V1,V2,V3,V4,_) :- spawns(V2,V3,V1), true_cell(V3,V4,V1), true_control(V1).
legal_move(V1,V2,V3,V4,V5) :- stepcount(V2,V5), true_cell(V5,V4,V1), stepcount(V3,V2), V2 = 4.
legal_move(V1,V2,V3,V4,V5) :- V3 = 4, true_cell(V5,V4,V1), stepcount(V3,V2), V5 = 2.
legal_move(V1,V2,V3,V4,V5) :- stepcount(V4,V3), V4 = 4, true_cell(V5,V3,V1), stepcount(V3,V2).
legal_move(V1,V2,V3,V4,V5) :- true_cell(V3,V2,V1), captureadd(V5,V4), V2 = 4, stepcount(V3,V5).
legal_move(V1,V2,V3,V4,V5) :- captureadd(V2,V4), true_cell(V5,V3,V1), stepcount(V5,V4), stepcount(V3,V5).
legal_move(V1,V2,V3,V4,_) :- V3 = 4, true_cell(V3,V2,V1), stepcount(V4,V2), true_cell(V4,V2,V1).
legal_move(V1,V2,V3,V4,V5) :- stepcount(V4,V5), true_cell(V3,V2,V1), V2 = 4, stepcount(V2,V4).
legal_move(V1,V2,V3,V4,V5) :- true_cell(V3,V2,V1), V4 = 2, V2 = 4, stepcount(V3,V5).
legal_move(V1,V2,V3,V4,V5) :- V5 = 4, input_move(V1,V2,V3,V5,V4), true_cell(V5,V4,V1), true_cell(V3,V2,V1).
legal_move(V1,V2,V3,_,V5) :- captureadd(V5,V2), true_cell(V3,V2,V1), stepcount(V5,V3), V2 = 4.
legal_move(V1,V2,V3,V4,V5) :- true_cell(V3,V2,V1), captureadd(V3,V4), V2 = 2, stepcount(V3,V5).
legal_move(V1,V2,V3,V4,V5) :- captureadd(V4,V5), true_cell(V4,V2,V1), stepcount(V4,V3), stepcount(V2,V4).
legal_move(V1,V2,V3,V4,V5) :- captureadd(V2,V4), V4 = 4, true_cell(V5,V3,V1), stepcount(V5,V4).
legal_move(V1,V2,V3,V4,V5) :- stepcount(V2,V3), captureadd(V4,V3), true_cell(V5,V3,V1), true_cell(V4,V3,V1).
