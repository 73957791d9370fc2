% next_cell/3: 150 of 14763 positives and 1000 of 59797 negatives, seed 0, bias level 0
next_cell(V1,V2,V3) :- does_mark(_,V1,V2,V3).
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), does_mark(_,V2,_,V1).
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), does_mark(_,_,V1,V2).
next_cell(V1,V2,V3) :- true_cell(V1,V2,V3), true_cell(V3,_,_).
next_cell(V1,V2,V3) :- does_mark(_,V1,V4,V2), V4 = 4, true_cell(V4,V2,V3).
% next_control/1: 150 of 932 positives and 932 of 932 negatives, seed 0, bias level 0
next_control(V1) :- V1 = red, true_control(V2), V2 = green.
next_control(V1) :- V1 = green, true_control(V2), V2 = red.
