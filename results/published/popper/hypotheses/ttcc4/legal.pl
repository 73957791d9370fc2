% legal/2: 150 of 414 positives and 414 of 414 negatives, seed 0, bias level 0
legal(V1,_) :- rotation(V1,V3), true_control(V3).
% legal_drop/2: 150 of 567 positives and 1000 of 5229 negatives, seed 0, bias level 0
legal_drop(_,V2) :- true_step(V3), V3 = 5, true_cell(V2,V3,_).
