% next_cell/5: 150 of 55485 positives and 1000 of 513135 negatives, seed 0, bias level 0
next_cell(V1,V2,V3,V4,V5) :- true_cell(V1,V2,V3,V4,V5), true_cell(V1,V2,V5,V4,V3).
next_cell(V1,V2,V3,V4,V5) :- true_cell(V1,V2,V3,V4,V5), V4 = 1.
next_cell(V1,V2,V3,V4,V5) :- V2 = 1, V3 = 3, true_cell(V1,V2,V3,V4,V5).
next_cell(V1,V2,V3,V4,V5) :- V1 = 1, true_cell(V3,V1,V2,V4,V5), true_cell(V1,V2,V3,V4,V5).
next_cell(V1,V2,V3,V4,V5) :- true_cell(V4,V2,V1,V3,V5), true_cell(V1,V2,V3,V4,V5), V3 = 2.
next_cell(V1,V2,V3,V4,V5) :- V1 = 3, true_cell(V3,V2,V4,V1,V5), true_cell(V1,V2,V3,V4,V5).
next_cell(V1,V2,V3,V4,V5) :- V2 = 1, true_cell(V1,V2,V3,V4,V5), true_cell(V4,V3,V1,V2,V5).
next_cell(V1,V2,V3,V4,V5) :- true_cell(V1,V2,V3,V4,V5), digit(V5), true_cell(V2,V1,V3,V4,V5).
next_cell(V1,V2,V3,V4,V5) :- true_cell(V1,V2,V3,V4,V5), digit(V5), V3 = 1.
next_cell(V1,V2,V3,V4,V5) :- V1 = 1, true_cell(V1,V2,V3,V4,V5), digit(V5).
next_cell(V1,V2,V3,V4,V5) :- true_cell(V3,V1,V4,V2,V5), V2 = 3, true_cell(V1,V2,V3,V4,V5).
next_cell(V1,V2,V3,V4,V5) :- true_cell(V3,V1,V2,V4,V5), true_cell(V1,V2,V3,V4,V5), V3 = 3.
next_cell(V1,V2,V3,V4,V5) :- true_cell(V1,V2,V3,V4,V5), digit(V5), V3 = 2.
