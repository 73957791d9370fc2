% legal_mark/4: 150 of 509 positives and 1000 of 4819 negatives, seed 0, bias level 0
legal_mark(_,V2,V3,V4) :- true_cell(V4,V3,V2), V3 = 1, true_cell(V2,V4,V5), true_cell(V5,V4,V3).
legal_mark(_,V2,V3,V4) :- true_cell(V3,V2,V4), true_cell(V4,V3,V2), true_cell(V2,V3,V5), V5 = b.
legal_mark(_,V2,V3,V4) :- V4 = 2, V2 = 3, true_cell(V4,V3,V5), true_cell(V3,V5,V2).
legal_mark(_,V2,V3,V4) :- true_cell(V4,V3,V2), true_cell(V4,V2,V5), V5 = 2, true_cell(V5,V2,V3).
legal_mark(_,V2,V3,V4) :- true_cell(V3,V2,V4), V2 = 2, true_cell(V3,V4,V5), true_cell(V5,V3,V2).
legal_mark(_,V2,V3,V4) :- true_cell(V3,V2,V4), true_cell(V2,V3,V5), V5 = b, true_cell(V3,V4,V5).
legal_mark(_,V2,V3,V4) :- true_cell(V2,V4,V3), V4 = 2, true_cell(V2,V3,V5), true_cell(V4,V2,V5).
legal_mark(_,V2,V3,V4) :- true_cell(V4,V3,V2), true_cell(V2,V4,V3), true_cell(V2,V3,V5), V5 = b.
legal_mark(_,V2,V3,V4) :- true_cell(V4,V3,V2), V3 = 1, true_cell(V2,V4,V5), true_cell(V3,V2,V5).
legal_mark(_,V2,V3,V4) :- true_cell(V3,V2,V4), true_cell(V3,V4,V5), true_cell(V4,V3,V5), V5 = 2.
legal_mark(_,V2,V3,V4) :- true_cell(V4,V3,V2), V3 = 2, true_cell(V2,V3,V5), true_cell(V4,V2,V5).
