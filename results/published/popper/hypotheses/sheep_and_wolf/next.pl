% next_cell/3: 150 of 34304 positives and 1000 of 69952 negatives, seed 0, bias level 0
next_cell(V1,V2,V3) :- succ(V1,V2), true_cell(V2,V1,V3).
next_cell(V1,V2,V3) :- V3 = w, V1 = c1, true_cell(V1,V2,V3).
next_cell(V1,V2,V3) :- smaller(V2,V1), V3 = s, true_cell(V1,V2,V3).
next_cell(V1,V2,V3) :- V3 = w, smaller(V2,V1), true_cell(V1,V2,V3).
next_cell(V1,V2,V3) :- V3 = w, V1 = c4, true_cell(V1,V2,V3).
next_cell(V1,V2,V3) :- V3 = s, true_cell(V1,V2,V3), V1 = c2.
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), true_cell(V2,V1,V4), V4 = w.
next_cell(V1,V2,V3) :- V2 = c3, true_cell(V1,V2,V3), smaller(V1,V2).
next_cell(V1,V2,V3) :- smaller(V2,V1), V1 = c4, true_cell(V1,V2,V3).
next_cell(V1,V2,V3) :- V3 = s, true_cell(V1,V2,V3), smaller(V1,V2).
next_cell(V1,V2,V3) :- V2 = c1, true_cell(V1,V2,V3), does(_,_).
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), V2 = c4, smaller(V1,V2).
next_cell(V1,V2,V3) :- succ(V2,V1), true_cell(V2,V1,V3), does(_,_).
% next_control/1: 152 of 543 positives and 543 of 543 negatives, seed 0, bias level 0
next_control(V1) :- V1 = sheep, true_control(V2), V2 = wolf.
next_control(V1) :- V1 = wolf, true_control(V2), V2 = sheep.
