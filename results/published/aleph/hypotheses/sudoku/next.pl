% next_cell/5: 60 of 55485 positives and 200 of 513135 negatives, seed 0, bias level 1
next_cell(B,C,D,B,E) :- true_cell(B,C,D,B,E).
