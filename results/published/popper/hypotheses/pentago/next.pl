% next_placecontrol/1: 150 of 1804 positives and 1000 of 5412 negatives, seed 0, bias level 0
next_placecontrol(V1) :- V1 = black, true_rotatecontrol(V2), V2 = red.
next_placecontrol(V1) :- V1 = red, true_rotatecontrol(V2), V2 = black.
% next_rotatecontrol/1: 150 of 1804 positives and 1000 of 5412 negatives, seed 0, bias level 0
next_rotatecontrol(V1) :- true_placecontrol(V1).
