% next_cellholds/4: 60 of 51710 positives and 200 of 1506946 negatives, seed 0, bias level 0
next_cellholds(B,C,D,E) :- true_cellholds(B,C,D,E), true_cellholds(F,F,C,E).
next_cellholds(B,C,D,E) :- does_place(E,B,C,D).
next_cellholds(B,C,D,E) :- true_cellholds(B,C,D,E), true_rotatecontrol(black).
% next_placecontrol/1: 60 of 1804 positives and 200 of 5412 negatives, seed 0, bias level 1
next_placecontrol(B) :- true_rotatecontrol(C), distinct(C,B).
% next_rotatecontrol/1: 60 of 1804 positives and 200 of 5412 negatives, seed 0, bias level 0
next_rotatecontrol(B) :- true_placecontrol(B).
