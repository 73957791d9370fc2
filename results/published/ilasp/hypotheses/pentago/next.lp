% next_cellholds/4: 8 of 51710 positives and 100 of 1506946 negatives, seed 0, bias level 0
next_cellholds(1,3,V0,V1) :- type_pos(V0), type_agent(V1).
next_cellholds(V0,V1,V2,V3) :- does_place(red,V0,V1,V2), type_agent(V3).
% next_placecontrol/1: 12 of 1804 positives and 100 of 5412 negatives, seed 0, bias level 0
next_placecontrol(red) :- true_rotatecontrol(black).
next_placecontrol(black) :- true_rotatecontrol(red).
% next_rotatecontrol/1: 8 of 1804 positives and 100 of 5412 negatives, seed 0, bias level 0
next_rotatecontrol(V0) :- true_placecontrol(V0).
