% legal_move/5: 150 of 1981 positives and 1216 of 431769 negatives, seed 0, bias level 1
legal_move(V1,V2,V3,V4,V5) :- input_move(V1,V2,V3,V4,V5), true_cell(V2,V3,V6), V6 = knight.
