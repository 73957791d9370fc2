% next_cell/3: 150 of 21139 positives and 1000 of 350573 negatives, seed 0, bias level 0
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3).
next_cell(V1,V2,V3) :- V2 = 3, does_drop(V3,V1), succ(V1,_).
next_cell(V1,V2,V3) :- does_drop(V3,V2), succ(V1,V4), true_cell(V4,V1,V3).
next_cell(V1,V2,V3) :- V2 = 5, does_drop(V3,V1), V3 = red, true_cell(V1,_,_).
next_cell(V1,V2,V3) :- succ(V5,V2), true_cell(V5,V2,V3), does_drop(V4,V1), V4 = orange.
next_cell(V1,V2,V3) :- does_drop(V3,V1), V2 = 2, V3 = red, true_cell(V1,_,_).
% next_control/1: 150 of 1452 positives and 1000 of 4356 negatives, seed 0, bias level 0
next_control(V1) :- V1 = blue, true_control(V2), V2 = red.
next_control(V1) :- V1 = cyan, true_control(V2), V2 = orange.
next_control(V1) :- V1 = orange, true_control(V2), V2 = blue.
next_control(V1) :- V1 = red, true_control(V2), V2 = cyan.
