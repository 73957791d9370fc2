% next_cellholds/4: 150 of 51710 positives and 1000 of 1506946 negatives, seed 0, bias level 0
next_cellholds(V1,V2,V3,V4) :- does_place(V4,V1,V2,V3).
next_cellholds(V1,V2,V3,V4) :- true_cellholds(V1,V2,V3,V4), add(_,V3,V1).
next_cellholds(V1,V2,V3,V4) :- true_cellholds(V1,V2,V3,V4), true_placecontrol(_).
next_cellholds(V1,V2,V3,V4) :- true_cellholds(V1,V2,V3,V4), does_rotate(V4,V3,_).
next_cellholds(V1,V2,V3,V4) :- true_cellholds(V1,V2,V3,V4), add(V2,_,V1).
next_cellholds(V1,V2,V3,V4) :- true_cellholds(V2,V3,V1,V4), true_cellholds(V3,V1,V2,V4), does_rotate(V4,V1,_).
% next_placecontrol/1: 150 of 1804 positives and 1000 of 5412 negatives, seed 0, bias level 0
next_placecontrol(V1) :- V1 = black, true_rotatecontrol(V2), V2 = red.
next_placecontrol(V1) :- V1 = red, true_rotatecontrol(V2), V2 = black.
% next_rotatecontrol/1: 150 of 1804 positives and 1000 of 5412 negatives, seed 0, bias level 0
next_rotatecontrol(V1) :- true_placecontrol(V1).
