% next_correctFrogs/1: 150 of 1920 positives and 1015 of 222720 negatives, seed 0, bias level 1
next_correctFrogs(V1) :- true_correctFrogs(V1), true_step(V2), V2 = 4.
next_correctFrogs(V1) :- V1 = 0, true_step(V2), V2 = 6.
next_correctFrogs(V1) :- true_correctFrogs(V1), true_step(V2), V2 = 95.
next_correctFrogs(V1) :- V1 = 2, true_correctFrogs(V2), V4 = toad, true_cell(_,V2,V4).
next_correctFrogs(V1) :- true_correctFrogs(V1), V4 = 2, V3 = floor, true_cell(_,V4,V3).
next_correctFrogs(V1) :- true_correctFrogs(V1), V2 = 6, V3 = floor, true_cell(V2,_,V3).
next_correctFrogs(V1) :- true_correctFrogs(V1), V2 = 2, V3 = floor, true_cell(V2,_,V3).
next_correctFrogs(V1) :- true_correctFrogs(V1), V2 = 5, true_cell(V2,V4,V3), true_cell(V4,V2,V3).
next_correctFrogs(V1) :- true_correctFrogs(V1), V2 = 6, V3 = floor, true_cell(_,V2,V3).
next_correctFrogs(V1) :- true_correctFrogs(V1), V2 = 7, V3 = floor, true_cell(V2,_,V3).
next_correctFrogs(V1) :- true_correctFrogs(V1), V2 = 1, V3 = floor, true_cell(V2,_,V3).
next_correctFrogs(V1) :- true_correctToads(V1), V2 = 7, V4 = floor, true_cell(_,V2,V4).
next_correctFrogs(V1) :- true_correctFrogs(V1), V2 = 1, V3 = floor, true_cell(_,V2,V3).
next_correctFrogs(V1) :- true_correctFrogs(V1), V4 = 3, V3 = 4, true_cell(V1,V3,V2), true_cell(V4,V3,V2).
next_correctFrogs(V1) :- true_correctToads(V1), V2 = 3, V4 = 4, true_cell(V4,V2,V3), V3 = floor.
next_correctFrogs(V1) :- V1 = 0, V4 = 3, V2 = 5, true_cell(V4,V2,V3), V3 = floor.
next_correctFrogs(V1) :- V1 = 0, true_correctToads(V1), V3 = floor, true_cell(V2,V4,V3), true_cell(V4,V2,V3).
next_correctFrogs(V1) :- true_correctToads(V1), V2 = 7, true_cell(V2,V1,V3), true_cell(V4,V1,V3), true_cell(V4,V2,V3).
next_correctFrogs(V1) :- V1 = 2, true_correctToads(V1), V3 = floor, true_cell(V2,V4,V3), true_cell(V4,V2,V3).
% next_correctToads/1: 150 of 1920 positives and 1039 of 222720 negatives, seed 0, bias level 1
next_correctToads(V1) :- true_correctToads(V1), true_step(V2), V2 = 95.
next_correctToads(V1) :- V1 = 0, true_step(V2), V2 = 6.
next_correctToads(V1) :- true_correctToads(V1), V2 = 3, V4 = floor, true_cell(V2,_,V4).
next_correctToads(V1) :- V1 = 2, true_correctToads(V1), true_correctFrogs(V2), V2 = 1.
next_correctToads(V1) :- true_correctToads(V1), V3 = 7, V4 = floor, true_cell(_,V3,V4).
next_correctToads(V1) :- true_correctToads(V1), V3 = 7, V4 = floor, true_cell(V3,_,V4).
next_correctToads(V1) :- true_correctToads(V1), V4 = 1, true_cell(V1,V3,V2), true_cell(V3,V4,V2).
next_correctToads(V1) :- true_correctToads(V1), V3 = 1, V4 = floor, true_cell(_,V3,V4).
next_correctToads(V1) :- true_correctToads(V1), V2 = 2, V4 = floor, true_cell(V2,_,V4).
next_correctToads(V1) :- true_correctToads(V1), V3 = 6, true_cell(V1,V3,V2), true_cell(V3,_,V2).
next_correctToads(V1) :- V1 = 0, true_step(V2), succ(V2,V3), true_cell(V2,V3,_).
next_correctToads(V1) :- true_correctToads(V1), V3 = 6, V4 = floor, true_cell(_,V3,V4).
next_correctToads(V1) :- true_correctToads(V1), V2 = 1, V4 = floor, true_cell(V2,_,V4).
next_correctToads(V1) :- V1 = 1, true_step(V2), succ(V3,V2), succ(V4,V3), V4 = 95.
next_correctToads(V1) :- true_correctFrogs(V1), V4 = 2, V3 = 5, true_cell(V1,V3,V2), true_cell(V3,V4,V2).
next_correctToads(V1) :- V1 = 0, V3 = 2, V4 = 4, true_cell(V4,V3,V2), V2 = floor.
next_correctToads(V1) :- V1 = 0, true_correctFrogs(V1), V2 = floor, true_cell(V3,V4,V2), true_cell(V4,V3,V2).
next_correctToads(V1) :- true_correctFrogs(V1), true_step(V2), succ(V3,V2), succ(V4,V3), V4 = 86.
next_correctToads(V1) :- V1 = 1, V3 = 3, V4 = 5, true_cell(V3,V4,V2), true_cell(V4,V3,V2).
next_correctToads(V1) :- V1 = 0, true_correctFrogs(V1), V4 = 6, V2 = floor, true_cell(V4,_,V2).
% next_step/1: 150 of 1920 positives and 1000 of 222720 negatives, seed 0, bias level 0
next_step(V1) :- succ(V2,V1), true_step(V2).
