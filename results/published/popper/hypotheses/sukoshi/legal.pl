% legal_mark/4: 150 of 509 positives and 1000 of 4819 negatives, seed 0, bias level 0
legal_mark(_,V2,V3,V4) :- true_cell(V4,V3,V2), true_cell(V2,V4,V3), true_cell(V2,V3,V5), V5 = b.
legal_mark(_,V2,V3,V4) :- true_cell(V3,V2,V4), true_cell(V4,V3,V2), true_cell(V2,V3,V5), V5 = b.
