% next_correctFrogs/1: 150 of 1920 positives and 1000 of 222720 negatives, seed 0, bias level 0
next_correctFrogs(V1) :- true_correctFrogs(V1), V2 = floor, true_cell(V1,_,V2).
next_correctFrogs(V1) :- true_correctFrogs(V1), succ(V2,V1), true_correctToads(V2).
next_correctFrogs(V1) :- true_correctFrogs(V1), true_cell(V1,V3,V2), true_cell(V3,V1,V2).
next_correctFrogs(V1) :- true_correctFrogs(V1), V2 = floor, true_cell(_,V1,V2).
next_correctFrogs(V1) :- V1 = 2, true_correctFrogs(V1), V3 = toad, true_cell(_,V1,V3).
next_correctFrogs(V1) :- true_correctFrogs(V1), true_correctToads(V2), succ(V2,V3), V3 = 1.
% next_correctToads/1: 150 of 1920 positives and 1000 of 222720 negatives, seed 0, bias level 0
next_correctToads(V1) :- V1 = 2, true_correctFrogs(V1).
next_correctToads(V1) :- true_correctFrogs(V1), true_step(V2), V2 = 3.
next_correctToads(V1) :- true_correctToads(V1), true_step(V2), V2 = 4.
next_correctToads(V1) :- true_correctToads(V1), V2 = floor, true_cell(V1,_,V2).
next_correctToads(V1) :- true_correctFrogs(V1), true_step(V2), V2 = 1.
next_correctToads(V1) :- true_correctToads(V1), true_correctFrogs(V2), succ(_,V2).
next_correctToads(V1) :- true_correctFrogs(V1), true_step(V2), V2 = 2.
next_correctToads(V1) :- true_correctFrogs(V1), true_step(V2), succ(V3,V2), V3 = 4.
% next_step/1: 150 of 1920 positives and 1000 of 222720 negatives, seed 0, bias level 0
next_step(V1) :- succ(V2,V1), true_step(V2).
