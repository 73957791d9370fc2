% next_captures/1: 150 of 732 positives and 1000 of 34818 negatives, seed 0, bias level 0
next_captures(V1) :- true_step(V1), V2 = knight, true_cell(_,V1,V2).
next_captures(V1) :- V1 = 4, scoremap(V1,V2), true_step(V2).
next_captures(V1) :- true_step(V1), V2 = knight, true_cell(V1,_,V2).
next_captures(V1) :- true_step(V1), V2 = blank, true_cell(_,V1,V2).
next_captures(V1) :- true_captures(V1), add2row(V1,V2), true_step(V2).
next_captures(V1) :- true_captures(V1), V2 = 1, true_cell(V1,V2,V3), V3 = knight.
next_captures(V1) :- true_captures(V1), add1col(V1,V3), scoremap(V3,V2), true_step(V2).
next_captures(V1) :- V1 = 3, true_captures(V1), true_step(V2), scoremap(_,V2).
next_captures(V1) :- true_captures(V1), add1col(V1,V3), add2row(V3,V2), true_step(V2).
next_captures(V1) :- add1col(V3,V1), true_captures(V3), add1row(V1,V2), true_step(V2).
next_captures(V1) :- true_captures(V1), V1 = 4, V3 = blank, true_cell(V1,_,V3).
next_captures(V1) :- true_captures(V1), add2row(V2,V1), true_cell(V1,V2,V3), V3 = knight.
next_captures(V1) :- true_captures(V1), add1col(V2,V1), true_cell(V2,V1,V3), V3 = knight.
next_captures(V1) :- true_captures(V1), col(V1), V3 = knight, true_cell(V1,_,V3).
next_captures(V1) :- true_captures(V1), add1col(V1,V2), true_cell(V2,V1,V3), V3 = knight.
% next_cell/3: 150 of 10980 positives and 1000 of 48270 negatives, seed 0, bias level 0
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), true_step(V4), col(V4).
% next_step/1: 150 of 732 positives and 1000 of 34818 negatives, seed 0, bias level 0
next_step(V1) :- succ(V2,V1), true_step(V2).
