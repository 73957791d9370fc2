% legal_jump/5: 150 of 3832 positives and 1250 of 4053858 negatives, seed 0, bias level 1
legal_jump(_,V2,_,_,_) :- V2 = 7, true_step(V2).
legal_jump(_,_,V3,_,_) :- true_correctFrogs(V3), V3 = 3.
legal_jump(_,_,_,V4,V5) :- succ(V5,V4), succ(V6,V5), true_step(V6).
legal_jump(_,V2,V3,V4,_) :- true_step(V4), V3 = 1, true_cell(V3,V2,_).
legal_jump(_,V2,V3,V4,V5) :- succ(V2,V5), V3 = 5, true_correctToads(V4).
legal_jump(_,_,V3,V4,V5) :- true_cell(V4,V3,V6), true_cell(V5,V4,V6), V6 = floor.
legal_jump(_,V2,_,V4,V5) :- true_cell(V2,V5,V6), V6 = floor, true_cell(V4,V2,V6).
legal_jump(_,V2,_,V4,_) :- V2 = 4, succ(V6,V4), true_step(V6).
legal_jump(_,_,V3,V4,V5) :- V3 = 1, V4 = 5, true_cell(V4,V5,V6), V6 = floor.
legal_jump(_,V2,_,V4,V5) :- V4 = 3, true_correctFrogs(V2), true_cell(V4,V5,V6), V6 = floor.
legal_jump(_,_,V3,V4,_) :- V3 = 5, V4 = 1, true_cell(V4,V3,V6), V6 = floor.
legal_jump(_,V2,V3,_,V5) :- succ(V5,V2), V3 = 1, true_cell(V2,V5,V6), V6 = floor.
legal_jump(_,_,V3,V4,V5) :- V5 = 7, V4 = 1, true_cell(V4,V3,V6), V6 = floor.
legal_jump(_,_,_,V4,V5) :- true_correctToads(V5), V4 = 6, true_cell(V4,V5,V6), V6 = floor.
legal_jump(_,V2,V3,_,V5) :- V2 = 3, V3 = 5, true_cell(V2,V5,V6), V6 = floor.
legal_jump(_,V2,V3,V4,V5) :- true_correctFrogs(V2), V2 = 2, true_cell(V3,V5,V6), true_cell(V4,V3,V6).
legal_jump(_,V2,_,_,V5) :- V5 = 5, V2 = 1, true_cell(V2,V5,V6), V6 = floor.
legal_jump(_,V2,V3,V4,V5) :- V2 = 6, true_correctFrogs(V5), true_cell(V4,V3,V6), V6 = floor.
legal_jump(_,V2,V3,V4,V5) :- succ(V4,V5), V3 = 7, true_cell(V2,V5,V6), V6 = floor.
legal_jump(_,V2,V3,V4,V5) :- V3 = 7, V2 = 2, true_cell(V4,V5,V6), V6 = floor.
legal_jump(_,V2,V3,_,V5) :- succ(V3,V2), V5 = 2, true_cell(V2,V5,V6), V6 = floor.
legal_jump(_,V2,V3,V4,_) :- V2 = 6, succ(V3,V4), true_cell(V4,V3,V6), V6 = floor.
legal_jump(_,_,V3,V4,V5) :- true_correctFrogs(V3), V4 = 6, true_cell(V4,V5,V6), V6 = floor.
legal_jump(_,V2,V3,V4,_) :- V2 = 1, V3 = 5, true_cell(V4,V3,V6), V6 = floor.
legal_jump(_,V2,V3,V4,V5) :- true_correctFrogs(V3), V4 = 5, true_cell(V2,V5,V6), V6 = floor.
legal_jump(_,V2,V3,V4,V5) :- V4 = 7, succ(V3,V2), true_cell(V4,V5,V6), V6 = floor.
legal_jump(_,_,V3,V4,V5) :- succ(V4,V5), V3 = 6, true_cell(V4,V5,V6), V6 = floor.
legal_jump(_,V2,V3,V4,_) :- succ(V3,V2), V4 = 6, true_cell(V4,V3,V6), V6 = floor.
legal_jump(_,V2,V3,V4,_) :- succ(V2,V3), V4 = 1, true_cell(V4,V3,V6), V6 = floor.
legal_jump(_,_,V3,V4,V5) :- V5 = 5, V3 = 3, true_cell(V4,V5,V6), V6 = floor.
legal_jump(_,V2,V3,V4,V5) :- V5 = 7, succ(V4,V3), true_cell(V2,V5,V6), V6 = floor.
legal_jump(_,V2,V3,V4,V5) :- V5 = 6, succ(V4,V3), true_cell(V2,V5,V6), V6 = floor.
legal_jump(_,_,V3,V4,V5) :- succ(V3,V4), V5 = 1, true_cell(V4,V5,V6), V6 = floor.
legal_jump(_,_,_,V4,V5) :- V5 = 6, V4 = 2, true_step(V6), V6 = 60.
legal_jump(_,V2,_,_,V5) :- V2 = 1, V5 = 7, true_cell(V2,V5,V6), V6 = floor.
legal_jump(_,V2,V3,V4,V5) :- V2 = 7, V5 = 2, true_cell(V4,V3,V6), V6 = floor.
legal_jump(_,V2,V3,V4,V5) :- V4 = 5, succ(V2,V3), true_cell(V4,V5,V6), V6 = floor.
legal_jump(_,V2,V3,_,_) :- V3 = 1, V2 = 7, true_step(V6), V6 = 4.
legal_jump(_,V2,V3,_,V5) :- V2 = 6, V3 = 4, true_cell(V2,V5,V6), V6 = floor.
legal_jump(_,V2,V3,V4,V5) :- V2 = 1, succ(V4,V5), true_cell(V4,V3,V6), V6 = floor.
legal_jump(_,V2,_,V4,V5) :- V4 = 3, true_correctToads(V2), true_cell(V4,V5,V6), V6 = floor.
legal_jump(_,_,_,V4,V5) :- V5 = 7, true_correctFrogs(V4), true_cell(V4,V5,V6), V6 = floor.
legal_jump(_,V2,_,V4,V5) :- true_correctFrogs(V2), V2 = 2, true_cell(V2,V4,V6), true_cell(V5,V4,V6).
legal_jump(_,V2,_,V4,_) :- V4 = 7, V2 = 5, true_step(V6), V6 = 74.
legal_jump(_,V2,V3,V4,V5) :- true_correctFrogs(V5), V2 = 5, true_cell(V4,V3,V6), V6 = floor.
legal_jump(_,_,V3,V4,V5) :- V5 = 6, true_cell(V3,V5,V6), V6 = floor, true_cell(V4,V5,V6).
legal_jump(_,V2,V3,V4,V5) :- V5 = 2, true_cell(V2,V5,V6), V6 = toad, true_cell(V3,V4,V6).
legal_jump(_,V2,V3,V4,V5) :- succ(V5,V2), succ(V4,V3), true_cell(V4,V5,V6), V6 = floor.
legal_jump(_,V2,V3,V4,V5) :- V3 = 5, V2 = 2, true_cell(V4,V5,V6), V6 = floor.
legal_jump(_,V2,V3,V4,_) :- V3 = 4, V4 = 2, true_cell(V4,V2,V6), V6 = floor.
% legal_move/5: 150 of 5429 positives and 1250 of 4052261 negatives, seed 0, bias level 1
legal_move(_,_,_,V4,V5) :- V5 = 2, succ(V4,V6), true_step(V6).
legal_move(_,V2,V3,_,_) :- succ(V2,V3), true_step(V6), V6 = 41.
legal_move(_,V2,_,V4,V5) :- V2 = 6, true_correctFrogs(V5), succ(V2,V4).
legal_move(_,_,_,V4,V5) :- true_step(V4), true_cell(V4,V5,V6), V6 = floor.
legal_move(_,_,_,_,V5) :- V5 = 3, true_step(V6), V6 = 7.
legal_move(_,V2,V3,V4,V5) :- V2 = 2, succ(V5,V3), true_correctFrogs(V4).
legal_move(_,V2,_,V4,V5) :- true_correctToads(V2), V4 = 1, V5 = 7.
legal_move(_,V2,V3,_,V5) :- V3 = 2, true_correctFrogs(V5), V2 = 6.
legal_move(_,_,V3,V4,_) :- succ(V4,V3), true_step(V6), V6 = 1.
legal_move(_,V2,V3,V4,V5) :- succ(V2,V3), true_cell(V4,V5,V6), true_cell(V5,V4,V6), V6 = floor.
legal_move(_,V2,V3,V4,_) :- V4 = 3, V3 = 7, true_cell(V2,V4,V6), V6 = toad.
legal_move(_,_,V3,V4,V5) :- V4 = 3, succ(V4,V3), true_cell(V4,V5,V6), V6 = floor.
legal_move(_,V2,V3,_,V5) :- true_correctToads(V5), true_correctFrogs(V3), true_cell(V2,V5,V6), V6 = floor.
legal_move(_,V2,V3,V4,V5) :- V2 = 7, V5 = 2, true_cell(V4,V3,V6), V6 = floor.
legal_move(_,V2,V3,V4,V5) :- V5 = 6, V2 = 3, true_cell(V4,V3,V6), V6 = floor.
legal_move(_,_,_,V4,V5) :- V4 = 7, V5 = 3, true_cell(V4,V5,V6), V6 = floor.
legal_move(_,V2,V3,V4,V5) :- succ(V3,V2), true_cell(V4,V5,V6), true_cell(V5,V4,V6), V6 = floor.
legal_move(_,_,V3,V4,V5) :- V5 = 5, V4 = 2, true_cell(V4,V3,V6), V6 = floor.
legal_move(_,V2,V3,V4,V5) :- V5 = 6, V3 = 7, true_cell(V4,V2,V6), true_cell(V5,V4,V6).
legal_move(_,_,V3,V4,V5) :- V3 = 5, V4 = 1, true_cell(V4,V5,V6), V6 = floor.
legal_move(_,V2,V3,_,V5) :- succ(V5,V2), true_cell(V2,V5,V6), V6 = floor, true_cell(V3,V5,V6).
legal_move(_,_,V3,V4,V5) :- true_correctToads(V3), V5 = 2, true_cell(V4,V5,V6), V6 = floor.
legal_move(_,V2,V3,V4,_) :- V2 = 2, V4 = 1, true_cell(V4,V3,V6), V6 = floor.
legal_move(_,V2,V3,V4,V5) :- V3 = 1, V2 = 7, true_cell(V4,V5,V6), V6 = floor.
legal_move(_,V2,V3,V4,V5) :- V5 = 2, succ(V3,V2), true_cell(V2,V3,V6), true_cell(V4,V2,V6).
legal_move(_,V2,V3,V4,V5) :- succ(V3,V4), true_cell(V4,V2,V6), V6 = floor, true_cell(V4,V5,V6).
legal_move(_,V2,_,V4,V5) :- succ(V4,V5), V2 = 3, true_cell(V4,V5,V6), V6 = floor.
legal_move(_,V2,V3,V4,V5) :- V5 = 5, V2 = 2, true_cell(V4,V3,V6), V6 = floor.
legal_move(_,V2,V3,V4,V5) :- V5 = 3, succ(V3,V4), true_cell(V2,V5,V6), V6 = floor.
legal_move(_,_,V3,V4,V5) :- V4 = 7, V5 = 2, true_cell(V4,V3,V6), V6 = floor.
legal_move(_,V2,V3,V4,V5) :- V4 = 3, V3 = 6, true_cell(V2,V5,V6), V6 = floor.
legal_move(_,V2,V3,V4,V5) :- V2 = 1, V3 = 7, true_cell(V4,V5,V6), V6 = floor.
legal_move(_,V2,V3,_,V5) :- succ(V3,V2), true_cell(V3,V5,V6), V6 = frog, true_cell(V5,V2,V6).
legal_move(_,V2,V3,_,V5) :- V3 = 2, succ(V5,V2), true_cell(V2,V5,V6), V6 = floor.
legal_move(_,_,V3,V4,V5) :- true_correctFrogs(V5), true_correctToads(V3), true_cell(V4,V5,V6), V6 = floor.
legal_move(_,V2,V3,V4,V5) :- succ(V2,V5), true_cell(V3,V5,V6), V6 = floor, true_cell(V4,V5,V6).
legal_move(_,V2,V3,_,V5) :- succ(V2,V5), V3 = 6, true_cell(V2,V5,V6), V6 = floor.
legal_move(_,V2,V3,V4,V5) :- V3 = 5, V4 = 2, true_cell(V3,V5,V6), true_cell(V5,V2,V6).
legal_move(_,V2,V3,V4,V5) :- true_correctToads(V2), V3 = 7, true_cell(V4,V5,V6), V6 = floor.
legal_move(_,V2,V3,V4,V5) :- succ(V5,V2), V3 = 3, true_cell(V2,V3,V6), true_cell(V3,V4,V6).
legal_move(_,V2,V3,V4,V5) :- V2 = 7, V3 = 3, true_cell(V4,V5,V6), V6 = floor.
legal_move(_,V2,V3,V4,_) :- V2 = 3, true_correctToads(V4), true_cell(V4,V3,V6), V6 = floor.
legal_move(_,V2,V3,V4,V5) :- V4 = 3, V3 = 5, true_cell(V2,V5,V6), V6 = floor.
