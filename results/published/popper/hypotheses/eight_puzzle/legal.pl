% legal_move/3: 150 of 11339 positives and 1250 of 25219 negatives, seed 0, bias level 1
legal_move(_,V2,V3) :- succ(V4,V2), true_cell(V4,V3,V5), V5 = b.
legal_move(_,V2,V3) :- succ(V4,V3), true_cell(V2,V4,V5), V5 = b.
legal_move(_,V2,V3) :- successor(V3,V4), true_cell(V2,V4,V5), V5 = b.
legal_move(_,V2,V3) :- succ(V2,V4), true_cell(V4,V3,V5), V5 = b.
