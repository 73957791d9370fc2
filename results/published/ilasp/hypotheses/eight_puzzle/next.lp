% next_cell/3: 8 of 42633 positives and 100 of 351189 negatives, seed 0, bias level 0
next_cell(V0,V1,V2) :- true_cell(V0,V2,V1).
% next_step/1: 8 of 4737 positives and 100 of 248087 negatives, seed 0, bias level 0
next_step(V0) :- successor(V1,V0), true_step(V1).
