% legal/2: 8 of 3508 positives and 100 of 3508 negatives, seed 0, bias level 0
legal(black,noop) :- true_placecontrol(red).
legal(black,noop) :- true_rotatecontrol(red).
legal(red,noop) :- true_placecontrol(black).
legal(red,noop) :- true_rotatecontrol(black).
% legal_place/4: 8 of 36889 positives and 100 of 1478567 negatives, seed 0, bias level 2
legal_place(V0,V1,2,V2) :- true_cellholds(V1,V2,1,V0).
% legal_rotate/3: 8 of 14192 positives and 100 of 70000 negatives, seed 0, bias level 0
legal_rotate(V0,1,V1) :- true_rotatecontrol(V0), type_dir(V1).
legal_rotate(V0,2,V1) :- true_rotatecontrol(V0), type_dir(V1).
legal_rotate(V0,4,V1) :- true_rotatecontrol(V0), type_dir(V1).
legal_rotate(V0,3,V1) :- true_rotatecontrol(V0), type_dir(V1).
