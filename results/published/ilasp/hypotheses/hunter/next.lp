% next_captures/1: 8 of 732 positives and 125 of 34818 negatives, seed 0, bias level 1
next_captures(V0) :- true_captures(V0), add2row(2,V0).
next_captures(V0) :- true_step(7), true_captures(V0).
% next_cell/3: 8 of 10980 positives and 100 of 48270 negatives, seed 0, bias level 1
next_cell(V0,V1,V2) :- true_cell(V0,V1,V2), scoremap(V0,V1).
next_cell(V0,V1,V2) :- true_cell(V0,V1,V2), scoremap(V1,V0).
% next_step/1: 8 of 732 positives and 100 of 34818 negatives, seed 0, bias level 0
next_step(V0) :- true_step(V1), succ(V1,V0).
