% next_cellholds/4: 100 of 51710 positives and 300 of 1506946 negatives, seed 0, bias level 1
next_cellholds(B,C,D,E) :- true_cellholds(B,C,D,E), true_cellholds(D,B,C,E).
next_cellholds(B,C,D,E) :- does_place(E,B,C,D).
% next_placecontrol/1: 100 of 1804 positives and 300 of 5412 negatives, seed 0, bias level 0
next_placecontrol(B) :- true_rotatecontrol(C), distinct(B,C).
% next_rotatecontrol/1: 100 of 1804 positives and 300 of 5412 negatives, seed 0, bias level 0
next_rotatecontrol(B) :- true_placecontrol(B).
