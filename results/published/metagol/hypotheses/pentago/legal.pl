% legal/2: 100 of 3508 positives and 300 of 3508 negatives, seed 0, bias level 0
legal(B,noop) :- true_rotatecontrol(C), distinct(B,C).
legal(B,noop) :- true_placecontrol(C), distinct(B,C).
% legal_place/4: 100 of 36889 positives and 326 of 1478567 negatives, seed 0, bias level 3
legal_place(B,C,D,E) :- true_cellholds(D,E,2,B), add(C,D,5).
% legal_rotate/3: 100 of 14192 positives and 300 of 70000 negatives, seed 0, bias level 0
legal_rotate(B,C,_) :- true_rotatecontrol(B), quadrant(C).
