% legal_mark/6: 150 of 44399 positives and 1000 of 511261 negatives, seed 0, bias level 1
legal_mark(_,V2,V3,V4,V5,V6) :- true_cell(V5,V6,V2,V3,V4), true_cell(V6,V2,V3,V4,V5).
legal_mark(_,V2,V3,V4,V5,V6) :- V2 = 1, true_cell(V3,V5,V6,V4,V2).
legal_mark(_,V2,V3,V4,V5,V6) :- true_cell(V6,V2,V3,V4,V5), true_cell(V4,V6,V3,V5,V2).
legal_mark(_,V2,V3,V4,V5,V6) :- true_cell(V6,V4,V3,V5,V2), true_cell(V3,V5,V4,V6,V2).
legal_mark(_,V2,V3,V4,V5,V6) :- V5 = 3, true_cell(V5,V4,V3,V2,V6), V6 = 4.
