% next_cellholds/4: 8 of 51710 positives and 125 of 1506946 negatives, seed 0, bias level 2
next_cellholds(V0,V1,V2,V3) :- does_place(V3,V0,V1,V2).
next_cellholds(V0,V1,V2,V3) :- true_cellholds(V0,V1,V2,V3), true_placecontrol(V3).
next_cellholds(V0,V1,V2,V3) :- true_cellholds(V0,V1,V2,V3), add(V2,V1,V0).
next_cellholds(V0,V1,V2,V3) :- true_cellholds(V0,V1,V2,V3), succ(V1,V0).
% next_placecontrol/1: 12 of 1804 positives and 100 of 5412 negatives, seed 0, bias level 0
next_placecontrol(red) :- true_rotatecontrol(black).
next_placecontrol(black) :- true_rotatecontrol(red).
% next_rotatecontrol/1: 8 of 1804 positives and 100 of 5412 negatives, seed 0, bias level 0
next_rotatecontrol(V0) :- true_placecontrol(V0).
