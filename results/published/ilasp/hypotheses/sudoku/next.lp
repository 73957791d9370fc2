% next_cell/5: 8 of 55485 positives and 100 of 513135 negatives, seed 0, bias level 0
next_cell(V0,V1,V2,V3,V4) :- true_cell(V4,V1,V3,V2,V0).
